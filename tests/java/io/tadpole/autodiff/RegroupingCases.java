package io.tadpole.autodiff;

import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Operation;
import io.tadpole.nn.Mode;
import io.tadpole.nn.PartitionMode;
import java.util.List;
import java.util.function.Function;

/**
 * Settings that are given as arrays, ops that regroup slices, tests of elements, and derivatives.
 */
final class RegroupingCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    addSettingsInArrays(cases);
    addRegroupings(cases);
    addTests(cases);
    cases.add(g -> g.sd.nn.softmaxDerivative(g.any(2, 3), g.any(2, 3), 0));
    cases.add(g -> g.sd.nn.sigmoidDerivative(g.any(2, 3), g.any(2, 3)));
    cases.add(g -> g.sd.nn.softsignDerivative(g.any(5)));
    cases.add(g -> g.sd.nn.hardTanhDerivative(g.any(5)).mul(g.any(5)));
    cases.add(g -> g.sd.nn.leakyReluDerivative(g.any(5), 0.2).mul(g.any(5)));
    cases.add(g -> g.sd.math.clipByAvgNorm(g.any(3, 2), 0.7, 1));
    cases.add(g -> g.all(g.sd.math.normalizeMoments(g.fraction(), g.any(3), g.any(3), 1)));
    cases.add(g -> g.sd.math.normalizeMoments(g.fraction(), g.any(3), g.any(3), 1)[0]);
    cases.add(g -> g.sd.random.binomial(5, 0.5, DataType.INT, 2, 3));
    cases.add(g -> g.all(g.sd.linalg.eig(g.fixed(3, 3))));
  }

  @Override
  public List<Class<? extends Operation>> sizedByValues() {
    return List.of(
        Operation.ReduceBy.class,
        Operation.MeanAndVarianceBy.class,
        Operation.UnsortedSegmentBy.class,
        Operation.SequenceMaskBy.class,
        Operation.EyeBy.class,
        Operation.LinspaceBy.class,
        Operation.DynamicPartition.class,
        Operation.DynamicStitch.class,
        Operation.SparseToDense.class,
        Operation.ListDiff.class,
        Operation.Pad.class,
        Operation.RandomCrop.class);
  }

  private static SDVariable[] list(SDVariable... members) {
    return members;
  }

  private static void addSettingsInArrays(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.mean(g.any(2, 3, 2), g.ints(0, -1)));
    cases.add(g -> g.sd.math.norm2(g.any(2, 3), g.ints(1), true));
    cases.add(g -> g.sd.math.reduceMax(g.any(2, 3), g.ints(0)));
    cases.add(g -> g.all(g.sd.math.moments(g.any(2, 3), g.ints(1), false)));
    cases.add(g -> g.sd.clipByValue(g.any(4, 3), g.any(3), g.any(4, 1).add(1)));
    cases.add(g -> g.sd.clipByNorm(g.any(4, 2), g.fraction(1).add(1), g.ints(1)));
    cases.add(g -> g.sd.unsortedSegmentMean(g.any(3, 2), g.ints(2, 0, 2), g.ints(4)));
    cases.add(g -> g.sd.unsortedSegmentProd(g.any(3, 2), g.ints(2, 0, 2), g.ints(3)));
    cases.add(g -> g.sd.sequenceMask(g.ints(2, 0), g.ints(3), DataType.FLOAT));
    cases.add(g -> g.all(g.sd.math.eye(g.ints(2), g.ints(3)), g.sd.math.eye(g.ints(2))));
    cases.add(g -> g.sd.linspace(g.any(), g.any(1), g.ints(4), DataType.DOUBLE));
    cases.add(g -> g.sd.linspace(g.any(), g.any(), g.ints(1), DataType.DOUBLE));
  }

  private static void addRegroupings(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.assign(g.any(2, 3), g.any(3)));
    cases.add(g -> g.sd.flatten(g.any(2, 3), g.any(), g.any(2)));
    cases.add(g -> g.sd.flatten(list(g.any(2, 3), g.any(3, 2)), "f"));
    cases.add(g -> g.all(g.sd.dynamicPartition(g.any(2, 3, 2), g.indices(3, 2, 3), 3)));
    cases.add(g -> g.sd.dynamicPartition(g.any(4), g.ints(1, 0, 1, 1), 3)[1]);
    cases.add(
        g ->
            g.sd.dynamicStitch(
                list(g.ints(4, 0), g.indices(3, 2, 2)), g.any(2, 3), g.any(2, 2, 3)));
    cases.add(g -> g.sd.sparseToDense(g.indices(2, 3, 2), g.ints(2, 3), g.any(3), g.any()));
    cases.add(g -> g.sd.sparseToDense(g.ints(3, 1), g.ints(4), g.any()));
    cases.add(g -> g.sd.math.listDiff(g.sd.concat(0, g.any(2), g.ints(7), g.any(1)), g.ints(7))[0]);
    cases.add(g -> g.all(g.sd.math.meshgrid(list(g.any(2), g.any(3), g.any(1)), true)));
    cases.add(g -> g.sd.math.meshgrid(list(g.any(2), g.any(3)), false)[1]);
    cases.add(g -> g.sd.math.mergeMaxIndex(g.fixed(2, 3), g.fixed(2, 3)));
    cases.add(g -> g.sd.math.embeddingLookup(g.any(3, 2), g.ints(2, 0, 2), PartitionMode.MOD));
    cases.add(g -> g.sd.image.randomCrop(g.any(4, 5), g.ints(2, 3)));
    cases.add(g -> g.sd.image.pad(g.any(3), g.ints(2, 1), Mode.REFLECT, 0));
    cases.add(g -> g.any(3, 2).put(g.ints(2, 0), g.any(2, 2), g.ints(1, 1)));
    cases.add(
        g ->
            g.all(
                g.sd.batchMmul(
                    list(g.any(3, 2), g.any(2, 1)), list(g.any(3, 4), g.any(2, 2)), true, false)));
    cases.add(g -> g.sd.batchMmul(list(g.any(2, 3), g.any(1, 2)), g.any(3, 2), g.any(2, 2))[1]);
  }

  private static void addTests(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.replaceWhere(g.any(2, 3), g.any(3), Conditions.lessThan(0)));
    cases.add(g -> g.sd.replaceWhere(g.any(2, 3), 5, Conditions.absGreaterThan(1.0)));
    cases.add(g -> g.sd.matchConditionCount(g.fixed(2, 3), Conditions.greaterThan(0), 1));
    cases.add(g -> g.sd.math.lastIndex(g.fixed(2, 3), Conditions.greaterThan(0), true, 1));
    cases.add(g -> g.sd.math.isNonDecreasing(g.fixed(2, 3)));
    cases.add(g -> g.sd.isNumericTensor(g.sd.constant(Nd4j.ones(2))));
    cases.add(g -> g.sd.bitwise.bitsHammingDistance(g.ints(1, -7), g.ints(2, 0)));
  }
}
