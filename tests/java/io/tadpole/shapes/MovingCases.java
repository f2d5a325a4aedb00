package io.tadpole.shapes;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.newAxis;
import static io.tadpole.NDArrayIndex.point;

import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Pad;
import java.util.ArrayList;
import java.util.List;

/** Calls that move elements and compute nothing. */
@SuppressWarnings("deprecation")
final class MovingCases extends Cases {
  MovingCases() {
    moves("concatFirst", x -> Nd4j.concat(0, x, x.narrow(0, 0, Math.min(1, x.size(0))), x));
    moves("concatLast", x -> Nd4j.concat(-1, x, x.flip(-1)));
    moves("concatScalars", x -> Nd4j.concat(0, x, x));
    moves("vstack", x -> Nd4j.vstack(x, x));
    moves("hstack", x -> Nd4j.hstack(List.of(x, x)));
    moves("stackLast", x -> Nd4j.stack(-1, x, x.flip()));
    moves("pile", x -> Nd4j.pile(x, x, x));
    moves("toFlattened", x -> Nd4j.toFlattened('f', x, x.transpose()));
    moves("appendBias", x -> Nd4j.appendBias(x));
    moves("createFromList", x -> Nd4j.create(List.of(x, x), 2, x.size(0), x.size(1)));
    moves("tile", x -> Nd4j.tile(x, 2, 1));
    moves("tileLast", x -> x.repmat(2));
    moves("tileNone", x -> Nd4j.tile(x, 0, 2));
    moves("repeatWhole", x -> Nd4j.repeat(x, 2));
    moves("repeat", x -> x.repeat(-1, 2));
    moves("repeatEach", x -> x.repeat(1, 2, 0, 1));
    moves("padConstant", x -> Nd4j.pad(x, new int[] {1, 0}, Pad.Mode.CONSTANT, 5));
    moves("padReflect", x -> Nd4j.pad(x, new int[][] {{2, 1}, {0, 3}}, Pad.Mode.REFLECT));
    moves("padSymmetric", x -> Nd4j.pad(x, new int[][] {{3, 1}, {2, 4}}, Pad.Mode.SYMMETRIC));
    moves("append", x -> Nd4j.append(x, 2, 9, -1));
    moves("prepend", x -> Nd4j.prepend(x, 1, 9, 0));
    moves("diag", x -> Nd4j.diag(x));
    moves("triu", x -> Nd4j.triu(x, 1));
    moves("triuBelow", x -> Nd4j.triu(x, -1));
    moves("meshgrid", x -> Nd4j.pile(Nd4j.meshgrid(x, Nd4j.tile(x, 2))));
    moves("expandDims", x -> Nd4j.expandDims(x, -1));
    moves("baseExpandDims", x -> Nd4j.base().expandDims(x, -1));
    moves("stripOnes", x -> Nd4j.stripOnes(x));
    moves("squeeze", x -> Nd4j.squeeze(x, -2));
    moves("rollAxis", x -> Nd4j.rollAxis(x, 0, 2));
    moves("rollAxisToFront", x -> Nd4j.rollAxis(x, -1));
    moves("dimShuffle", x -> x.dimShuffle(2, 'x', 0));
    moves("broadcastInto", x -> x.broadcast(Nd4j.zeros(x.dataType(), 2, x.size(0), x.size(1))));
    moves("split", x -> Nd4j.pile(Nd4j.split(x, 2, -1)));
    moves("splitSizes", x -> Nd4j.base().splitV(x, ints(1, -1, 1), 3, 2)[1]);
    moves("unstack", x -> Nd4j.pile(Nd4j.base().unstack(x, 1, 3)));
    moves("tear", x -> Nd4j.pile(Nd4j.tear(x, 0, 2)));
    moves("slice", x -> Nd4j.base().slice(x, new int[] {1, 1, 1}, 1, -1, 2));
    moves("stridedSlice", x -> Nd4j.base().stridedSlice(x, longs(-1, 1), longs(-9, 9), -2, 2));
    moves(
        "stridedSliceMasks",
        x ->
            Nd4j.base()
                .stridedSlice(
                    x, longs(-1, 0, 0, 1), longs(0, 0, 0, 1), longs(1, 1, 1, -1), 8, 8, 4, 2, 1));
    moves("getRows", x -> x.getRows(2, 0, -1));
    moves("getColumns", x -> x.getColumns(3, 0, 3));
    moves("pullRows", x -> Nd4j.pullRows(x, 0, new int[] {1, 0}, 'f'));
    moves("pullNoRows", x -> Nd4j.pullRows(x, 1));
    moves("gather", x -> Nd4j.gather(x, ints(2, 0, 1, 1).reshape(2, 2), 1));
    moves("gatherFirst", x -> Nd4j.gather(x, Nd4j.scalar(1), 0));
    moves("gatherNd", x -> Nd4j.base().gatherNd(x, ints(1, 2, 0, 1).reshape(2, 2)));
    moves("listed", x -> x.get(indices(1, 0, 1), interval(1, 3), indices(3, 0)));
    moves("listedAfterPoint", x -> x.get(point(1), newAxis(), indices(2, 0)));
    moves("coordinates", x -> x.get(ints(2, 0, 1, 1, 3, 3).reshape(2, 3)));
    moves("mask", x -> x.get(x.neq(0)));
    moves("maskRows", x -> x.get(Nd4j.createFromArray(true, false, true)));
    writes("reverse", x -> Nd4j.reverse(x));
    writes("rot90", x -> Nd4j.rot90(x));
    writes("putRow", x -> x.putRow(1, x.getRow(2).flip()));
    writes("putColumn", x -> x.putColumn(2, x.getRow(0, true)));
    writes("putSlice", x -> x.putSlice(0, x.slice(1)));
    writes("putiRowVector", x -> x.putiRowVector(x.getColumn(1)));
    writes("putiColumnVector", x -> x.putiColumnVector(x.getRow(1)));
    writes(
        "putInterval", x -> x.put(new INDArrayIndex[] {all(), interval(1, 3)}, x.narrow(1, 0, 2)));
    writes(
        "putListed",
        x -> x.put(new INDArrayIndex[] {indices(1, 0), all(), indices(3, 0)}, x.narrow(2, 0, 2)));
    writes("putListedNumber", x -> x.put(new INDArrayIndex[] {all(), indices(2, 0)}, 1));
    writes("putMasked", x -> x.put(x.eq(0), Nd4j.scalar(1)));
    writes("scatterAssign", x -> Nd4j.scatter(x, ints(3, 1), x.narrow(2, 0, 2), -1));
    writes("copyFrom", x -> x.copyFrom(x.flip().toShortArray()));
    moves("swapAxes", x -> x.swapAxes(0, -1));
    moves("transposei", x -> x.get().transposei());
    moves("permutei", x -> x.get().permutei(2, 0, 1));
    moves("basePermute", x -> Nd4j.base().permute(x));
    moves("ravelF", x -> x.ravel('f'));
    moves("linearView", x -> x.dup('f').linearView());
    moves("tensorAlong", x -> x.tensorAlongDimension(x.tensorssAlongDimension(0, 2) - 1, 2, 0));
    moves("vectorAlong", x -> x.vectorAlongDimension((int) x.vectorsAlongDimension(1) - 1, 1));
    moves("sliceVectors", x -> vectorsOf(x));
    moves("identity", x -> Nd4j.base().identity(x));
    moves("onesLike", x -> Nd4j.base().onesLike(x));
    moves("zerosLike", x -> Nd4j.base().zerosLike(x));
    moves("diagPart", x -> Nd4j.linalg().diag_part(x));
    writes("copy", x -> Nd4j.copy(x.flip(), x));
    writes("assignFlat", x -> x.assign(x.transpose().ravel()));
  }

  private static INDArray vectorsOf(INDArray x) {
    List<INDArray> vectors = new ArrayList<>();
    x.sliceVectors(vectors);
    return Nd4j.pile(vectors);
  }
}
