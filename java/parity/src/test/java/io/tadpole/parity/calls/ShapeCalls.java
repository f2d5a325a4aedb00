package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Pad;
import io.tadpole.Shape;
import java.util.List;
import java.util.stream.Stream;

/** Describing, rearranging, joining and printing arrays. */
final class ShapeCalls extends Calls {
  ShapeCalls() {
    once("isScalar", in -> shapes(in).map(INDArray::isScalar).toList());
    once("isVector", in -> shapes(in).map(INDArray::isVector).toList());
    once("isRowVector", in -> shapes(in).map(INDArray::isRowVector).toList());
    once("isColumnVector", in -> shapes(in).map(INDArray::isColumnVector).toList());
    once("isMatrix", in -> shapes(in).map(INDArray::isMatrix).toList());
    once("isSquare", in -> shapes(in).map(INDArray::isSquare).toList());
    once("isVectorOrScalar", in -> shapes(in).map(INDArray::isVectorOrScalar).toList());
    once("isRowVectorOrScalar", in -> shapes(in).map(INDArray::isRowVectorOrScalar).toList());
    once("isColumnVectorOrScalar", in -> shapes(in).map(INDArray::isColumnVectorOrScalar).toList());
    once("rows", in -> List.of(in.m().rows(), in.of(4).rows(), in.of(4, 1).rows()));
    once("columns", in -> List.of(in.m().columns(), in.of(4).columns(), in.of(4, 1).columns()));
    any("castTo(FLOAT)", in -> in.ties().castTo(DataType.FLOAT)).ordered();
    any("castTo(DOUBLE)", in -> in.ties().castTo(DataType.DOUBLE)).ordered();
    any("castTo(HALF)", in -> in.ties().castTo(DataType.HALF)).ordered();
    any("castTo(INT)", in -> in.ties().castTo(DataType.INT)).ordered();
    any("castTo(LONG)", in -> in.ties().castTo(DataType.LONG)).ordered();
    any("castTo(BOOL)", in -> in.ties().castTo(DataType.BOOL)).ordered();
    floats(
        "pad(CONSTANT)",
        in -> Nd4j.pad(in.m(), new int[][] {{1, 2}, {2, 0}}, Pad.Mode.CONSTANT, 5));
    floats(
        "pad(REFLECT)", in -> Nd4j.pad(in.m(), new int[][] {{1, 2}, {2, 0}}, Pad.Mode.REFLECT, 5));
    floats(
        "pad(SYMMETRIC)",
        in -> Nd4j.pad(in.m(), new int[][] {{1, 2}, {2, 0}}, Pad.Mode.SYMMETRIC, 5));
    any("type tests", in -> List.of(in.m().isR(), in.m().isZ(), in.m().isB()));
    once("sizes", in -> List.of(in.t().size(-1), in.t().length(), in.t().rank(), in.t().stride()));
    floats("castTo(truncating)", in -> in.m().castTo(DataType.INT));
    floats("castTo(out of range)", in -> in.vector(1e20, Double.NaN).castTo(DataType.INT))
        .differs("Cast from float to integer");
    any("reshape", in -> in.t().reshape(4, 6));
    floats("reshape(-1)", in -> in.t().reshape(-1, 2, 2));
    floats("reshape(f)", in -> in.t().reshape('f', 4, 6)).ordered();
    floats("reshape(split axis)", in -> in.m().reshape(3, 2, 2));
    floats("reshape(rank 0)", in -> in.of(1, 1).reshape(new long[0]));
    once("reshape(misfit)", in -> in.m().reshape(5, 2)).refused();
    any("ravel", in -> in.t().ravel());
    floats("ravel(f)", in -> in.t().ravel('f')).differs("Shaping and indexing that fail");
    any("dup", in -> in.t().dup()).ordered();
    floats("dup(f)", in -> in.t().dup('f')).ordered();
    any("transpose", in -> in.t().transpose()).ordered();
    floats("transposei", in -> in.m().transposei());
    floats("transpose(vector)", in -> in.of(4).transpose()).differs("`transpose` of rank 1");
    any("permute", in -> in.t().permute(1, 2, 0)).ordered();
    floats("permutei", in -> in.t().permutei(2, 0, 1));
    floats("swapAxes", in -> in.t().swapAxes(0, 2));
    floats(
        "dimShuffle",
        in -> in.m().dimShuffle(new Object[] {1, 'x', 0}, new int[] {1, 0}, new boolean[2]));
    signed("broadcast(row)", in -> in.of(1, 4).broadcast(3, 4));
    signed("broadcast(column)", in -> in.of(3, 1).broadcast(3, 4));
    floats("broadcast(vector)", in -> in.of(4).broadcast(3, 4));
    floats("broadcast(same)", in -> in.m().broadcast(3, 4));
    signed("like", in -> in.m().like());
    signed("repeat", in -> in.m().repeat(1, 2));
    floats("repmat", in -> in.m().repmat(2, 3));
    floats("Nd4j.repeat", in -> Nd4j.repeat(in.m(), 2));
    signed("tile", in -> Nd4j.tile(in.m(), 2, 3));
    floats("expandDims", in -> Nd4j.expandDims(in.m(), 1));
    floats("expandDims(-1)", in -> Nd4j.expandDims(in.m(), -1));
    floats("squeeze", in -> Nd4j.squeeze(in.of(3, 1, 4), 1));
    floats("stripOnes", in -> Nd4j.stripOnes(in.of(3, 1, 4)));
    floats("rollAxis", in -> Nd4j.rollAxis(in.t(), 2));
    any("concat", in -> Nd4j.concat(1, in.t(), in.of(2, 1, 4)));
    floats("concat(-1)", in -> Nd4j.concat(-1, in.m(), in.m()));
    once("concat(mixed)", in -> Nd4j.concat(0, in.m(), in.m().castTo(DataType.DOUBLE)))
        .differs("Joins of mixed types");
    signed("vstack", in -> Nd4j.vstack(in.m(), in.of(1, 4)));
    floats("vstack(vectors)", in -> Nd4j.vstack(in.of(4), in.of(4)));
    signed("hstack", in -> Nd4j.hstack(in.m(), in.of(3, 1)));
    floats("hstack(vectors)", in -> Nd4j.hstack(in.of(4), in.of(2)));
    signed("stack", in -> Nd4j.stack(1, in.m(), in.m()));
    floats("pile", in -> Nd4j.pile(in.m(), in.m()));
    once("tear(c)", in -> Nd4j.tear(in.t().dup('c'), 1, 2));
    once("accumulate", in -> Nd4j.accumulate(in.m(), in.m())).nd4jNeedsCopies();
    signed("toFlattened", in -> Nd4j.toFlattened(in.m(), in.of(2)));
    floats("toFlattened(f)", in -> Nd4j.toFlattened('f', in.m(), in.of(2)));
    floats("append", in -> Nd4j.append(in.m(), 2, 5, 1));
    floats("prepend", in -> Nd4j.prepend(in.m(), 1, 5, 0));
    floats("pad(pair)", in -> Nd4j.pad(in.m(), 1, 2));
    signed("Nd4j.reverse", in -> Nd4j.reverse(in.m()));
    floats("base.reverse", in -> new NDBase().reverse(in.t(), 1));
    floats("base.split", in -> new NDBase().split(in.m(), 2, 1));
    floats("base.split(A)", in -> new NDBase().split(in.m(), Nd4j.scalar(2), 1))
        .differs("Shaping and indexing that fail");
    floats("base.unstack", in -> new NDBase().unstack(in.m(), 0, 3));
    signed("diag(vector)", in -> Nd4j.diag(in.of(3)));
    signed("diag(matrix)", in -> Nd4j.diag(in.of(3, 3)));
    floats("math.diagPart", in -> Nd4j.math().diagPart(in.of(3, 3)));
    once("triu", in -> Nd4j.triu(in.m(), 1));
    floats("meshgrid", in -> Nd4j.meshgrid(in.of(3), in.of(2)));
    floats(
            "clearNans",
            in -> {
              INDArray x = in.vector(1, Double.NaN);
              Nd4j.clearNans(x);
              return x;
            })
        .singlePrecision();
    any("toString", in -> in.m().toString()).nd4jNeedsCopies();
    any("toString(rank 3)", in -> in.t().toString()).nd4jNeedsCopies();
    signed("toString(vector)", in -> in.of(4).toString());
    signed("toString(rank 0)", in -> in.of().toString());
    floats("toString(one element)", in -> in.of(1, 1).toString());
    floats("toString(extremes)", in -> in.vector(0, 1.5e4, 2e-5, Double.NaN, -1e10).toString());
    once("toString(long)", in -> Nd4j.arange(1200).reshape(30, 40).toString());
    once(
        "Shape.ind2sub",
        in ->
            List.of(
                Shape.ind2sub(new long[] {2, 3, 4}, 17), Shape.ind2subC(new long[] {2, 3, 4}, 17)));
    once("Shape.getOffset", in -> Shape.getOffset(new int[] {2, 3, 4, 4, 1, 0, 1, 99}, 2, 1));
    once(
        "Shape.broadcastOutputShape",
        in -> Shape.broadcastOutputShape(new long[] {3, 1}, new long[] {2, 1, 4}));
  }

  private static Stream<INDArray> shapes(Inputs in) {
    return Stream.of(
        in.of(),
        in.of(1),
        in.of(4),
        in.of(1, 1),
        in.of(1, 4),
        in.of(4, 1),
        in.of(2, 2),
        in.m(),
        in.of(1, 1, 4));
  }
}
