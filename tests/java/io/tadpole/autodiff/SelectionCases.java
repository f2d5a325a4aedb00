package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Operation;
import io.tadpole.nn.PadMode;
import java.util.List;
import java.util.function.Function;

/** Gathers, slices, scatters, segments, padding and the ops that make arrays. */
final class SelectionCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    addParts(cases);
    addCopies(cases);
    addScatters(cases);
    addMade(cases);
  }

  @Override
  public List<Class<? extends Operation>> sizedByValues() {
    return List.of(
        Operation.GatherNd.class,
        Operation.BlockAt.class,
        Operation.StridedSliceAt.class,
        Operation.SplitV.class,
        Operation.NonZero.class,
        Operation.TileBy.class,
        Operation.Repeat.class,
        Operation.Pad.class,
        Operation.ReshapeTo.class,
        Operation.PermuteBy.class,
        Operation.Diag.class,
        Operation.Segment.class,
        Operation.FittedSequenceMask.class,
        Operation.ConfusionMatrix.class,
        Operation.Filled.class,
        Operation.ArangeBy.class);
  }

  private static void addParts(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.gather(g.any(4, 3), g.indices(4, 2, 5), 0));
    cases.add(g -> g.sd.gather(g.any(2, 4, 3), g.ints(3, -1, 0), -2));
    cases.add(g -> g.sd.gather(g.any(2, 4), new int[] {1, 1, 3}, 1));
    cases.add(g -> g.sd.gather(g.any(2, 4), new int[] {1}, 1));
    cases.add(g -> g.sd.gatherNd(g.any(3, 3, 2), g.indices(3, 7, 2)));
    cases.add(g -> g.sd.slice(g.any(3, 4), new int[] {1, 1}, -1, 2));
    cases.add(g -> g.sd.slice(g.any(3, 4), g.ints(1, 0), g.ints(2, 3)));
    cases.add(g -> g.sd.stridedSlice(g.any(5, 4), new long[] {4, 0}, new long[] {0, 9}, -2, 3));
    long[] begins = {0, 2, 0, 1};
    cases.add(
        g ->
            g.sd.stridedSlice(
                g.any(3, 2, 4), begins, begins, new long[] {1, 1, 1, 1}, 0, 8, 4, 1, 2));
    cases.add(g -> g.sd.stridedSlice(g.any(5, 4), g.ints(1), g.ints(5), g.ints(2)));
    cases.add(g -> g.all(g.sd.split(g.any(2, 6), 3, 1)));
    cases.add(g -> g.sd.split(g.any(6, 2), 3, 0)[1]);
    cases.add(g -> g.all(g.sd.splitV(g.any(2, 5), g.ints(1, 4), 2, -1)));
    cases.add(g -> g.all(g.sd.unstack(g.any(2, 3), 1, 3)));
    cases.add(g -> g.sd.unstack(g.any(2, 3), 0, 2)[1]);
    cases.add(g -> g.all(g.sd.nn.topK(g.any(3, 5), 2, true)));
    cases.add(g -> g.sd.where(g.any(3), g.any(2, 1), g.flags(2, 3)));
    cases.add(g -> g.sd.where(g.flags(2, 3)));
    cases.add(
        g -> {
          // Parts and the whole add to one gradient.
          SDVariable x = g.any(4, 2);
          return g.all(g.sd.gather(x, g.ints(1, 1), 0), x, g.sd.slice(x, new int[] {1, 0}, 2, 1));
        });
  }

  private static void addCopies(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.tile(g.any(2, 3), 2, 1, 3));
    cases.add(g -> g.sd.tile(g.any(2, 3), 2));
    cases.add(g -> g.sd.tile(g.any(2, 3), 0, 2));
    cases.add(g -> g.sd.tile(g.any(2, 3), g.ints(3, 2)));
    cases.add(g -> g.sd.repeat(g.any(2, 3), g.ints(2, 0, 1), 1));
    for (PadMode mode : PadMode.values()) {
      cases.add(g -> g.sd.nn.pad(g.any(3, 4), g.ints(1, 2, 3, 0).reshape(2, 2), mode, 5));
    }
    cases.add(g -> g.sd.reverseSequence(g.any(3, 4), g.ints(4, 0, 2)));
    cases.add(g -> g.sd.reverseSequence(g.any(4, 2, 2), g.ints(3, 4), 0, 1));
    cases.add(g -> g.any(2, 3).reshape(g.fixed(3, 2).shape()).mul(g.any(2)));
    cases.add(g -> g.any(2, 3, 4).permute(g.ints(2, 0, 1)));
    cases.add(g -> g.sd.math.diag(g.any(3)));
    cases.add(g -> g.sd.math.diag(g.any(3, 3)));
    cases.add(g -> g.sd.math.diagPart(g.any(2, 3, 2, 3)));
    cases.add(g -> g.sd.math.setDiag(g.any(2, 3, 4), g.any(2, 3)));
    cases.add(g -> g.sd.math.trace(g.any(2, 3, 3)));
    cases.add(g -> g.sd.linalg.triu(g.any(3, 4), 1));
    cases.add(g -> g.sd.linalg.matrixBandPart(g.any(2, 3, 4), 1, 0)[0]);
  }

  private static void addScatters(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.scatterAdd(g.any(4, 2), g.ints(2, 0, 2), g.any(3, 2)));
    cases.add(g -> g.sd.scatterSub(g.any(4, 2), g.ints(2, 0, 2), g.any(3, 2)));
    cases.add(g -> g.sd.scatterMul(g.any(4, 2), g.ints(2, 0, 2), g.any(3, 2)));
    cases.add(g -> g.sd.scatterMul(g.any(3), g.ints(2, 0, 2, 0, 0), withZeros(g)));
    cases.add(g -> g.sd.scatterDiv(g.any(4, 2), g.ints(2, 0, 2), g.fraction(3, 2)));
    cases.add(g -> g.sd.scatterMax(g.any(4, 3), g.ints(2, 0, 2), g.any(3, 3)));
    cases.add(g -> g.sd.scatterMin(g.any(4, 3), g.ints(2, 0, 2), g.any(3, 3)));
    cases.add(g -> g.sd.scatterUpdate(g.any(4, 2), g.ints(2, 0, -2), g.any(3, 2)));
    cases.add(g -> g.sd.segmentSum(g.any(4, 2), g.ints(0, 0, 2, 2)));
    cases.add(g -> g.sd.segmentMean(g.any(4, 2), g.ints(0, 2, 2, 2)));
    cases.add(g -> g.sd.segmentMax(g.any(4, 2), g.ints(0, 0, 2, 2)));
    cases.add(g -> g.sd.segmentProd(g.any(4, 2), g.ints(0, 0, 0, 1)));
    cases.add(g -> g.sd.unsortedSegmentMin(g.any(4, 2), g.ints(1, 0, 1, 1), 2));
    cases.add(g -> g.sd.unsortedSegmentSqrtN(g.any(2, 3, 2), g.indices(3, 2, 3), 4));
    cases.add(g -> g.sd.unsortedSegmentProd(withZeros(g), g.ints(2, 0, 2, 0, 0), 3));
    cases.add(g -> g.sd.oneHot(g.indices(3, 2, 2), 3, 1, 2, -1));
    cases.add(g -> g.sd.sequenceMask(g.ints(1, 3), 4, DataType.FLOAT));
    cases.add(g -> g.sd.sequenceMask(g.ints(1, 3), DataType.BOOL));
    cases.add(g -> g.sd.invertPermutation(g.ints(1, 2, 0)));
    cases.add(g -> g.sd.math.confusionMatrix(g.ints(1, 2), g.ints(0, 2), g.fixed(2), 4));
  }

  private static SDVariable withZeros(CaseGraph g) {
    return g.of(Nd4j.createFromArray(0, 0, 1.5, 0, -0.5));
  }

  private static void addMade(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(
        g -> g.any(2).add(g.sd.zerosLike(g.any(2))).mul(g.sd.onesLike(g.any(2), DataType.INT)));
    cases.add(g -> g.sd.fill(g.ints(2, 3), DataType.INT, 4));
    cases.add(g -> g.sd.linspace(DataType.DOUBLE, 0, 1, 5));
    cases.add(g -> g.sd.range(1, 2.1, 0.25, DataType.FLOAT));
    cases.add(
        g ->
            g.sd.range(
                g.sd.constant(0), g.fixed(2, 3).length(), g.fixed(2, 3).rank(), DataType.INT));
    cases.add(g -> g.sd.math.eye(2, 3, DataType.INT, 4));
    cases.add(g -> g.sd.linalg.tri(2, 3));
    cases.add(
        g -> {
          SDVariable x = g.any(2, 3);
          return x.div(g.sd.sizeAt(x, -1));
        });
    cases.add(g -> g.any(2, 3).mul(g.sd.random.normal(0, 1, DataType.DOUBLE, 2, 3)));
    cases.add(g -> g.sd.nn.dropout(g.any(4, 5), 0.6));
    cases.add(g -> g.sd.nn.dropoutInverted(g.any(4, 5), 0.6));
  }
}
