package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** Reductions, distances, scans and sorting. */
final class ReductionCalls extends Calls {
  ReductionCalls() {
    signed("sum", in -> in.t().sum());
    signed("sum(axis)", in -> in.t().sum(1));
    floats("sum(axes)", in -> in.t().sum(0, -1));
    floats("sum(keepDims)", in -> in.t().sum(true, 1));
    signed("sumNumber", in -> in.m().sumNumber());
    floats("Nd4j.sum(axis)", in -> Nd4j.sum(in.m(), 0));
    signed("max", in -> in.t().max());
    signed("max(axis)", in -> in.t().max(1));
    floats("max(axes)", in -> in.t().max(0, -1));
    floats("max(keepDims)", in -> in.t().max(true, 1));
    signed("maxNumber", in -> in.m().maxNumber());
    floats("Nd4j.max(axis)", in -> Nd4j.max(in.m(), 0));
    signed("min", in -> in.t().min());
    signed("min(axis)", in -> in.t().min(1));
    floats("min(axes)", in -> in.t().min(0, -1));
    floats("min(keepDims)", in -> in.t().min(true, 1));
    signed("minNumber", in -> in.m().minNumber());
    floats("Nd4j.min(axis)", in -> Nd4j.min(in.m(), 0));
    signed("mean", in -> in.t().mean());
    signed("mean(axis)", in -> in.t().mean(1));
    floats("mean(axes)", in -> in.t().mean(0, -1));
    floats("mean(keepDims)", in -> in.t().mean(true, 1));
    signed("meanNumber", in -> in.m().meanNumber());
    floats("Nd4j.mean(axis)", in -> Nd4j.mean(in.m(), 0));
    signed("norm1", in -> in.t().norm1());
    signed("norm1(axis)", in -> in.t().norm1(1));
    floats("norm1(axes)", in -> in.t().norm1(0, -1));
    floats("norm1(keepDims)", in -> in.t().norm1(true, 1));
    signed("norm1Number", in -> in.m().norm1Number());
    floats("Nd4j.norm1(axis)", in -> Nd4j.norm1(in.m(), 0));
    signed("norm2", in -> in.t().norm2());
    signed("norm2(axis)", in -> in.t().norm2(1));
    floats("norm2(axes)", in -> in.t().norm2(0, -1));
    floats("norm2(keepDims)", in -> in.t().norm2(true, 1));
    signed("norm2Number", in -> in.m().norm2Number());
    floats("Nd4j.norm2(axis)", in -> Nd4j.norm2(in.m(), 0));
    signed("normmax", in -> in.t().normmax());
    signed("normmax(axis)", in -> in.t().normmax(1));
    floats("normmax(axes)", in -> in.t().normmax(0, -1));
    floats("normmax(keepDims)", in -> in.t().normmax(true, 1));
    signed("normmaxNumber", in -> in.m().normmaxNumber());
    floats("Nd4j.normmax(axis)", in -> Nd4j.normmax(in.m(), 0));
    signed("prod(axis)", in -> in.m().prod(1));
    floats("prodNumber", in -> in.m().prodNumber());
    signed("amax(axis)", in -> in.m().amax(1));
    floats("amaxNumber", in -> in.m().amaxNumber());
    signed("amin(axis)", in -> in.m().amin(1));
    floats("aminNumber", in -> in.m().aminNumber());
    signed("amean(axis)", in -> in.m().amean(1))
        .differs("`amean`, `logSoftmax` and their op objects");
    floats("ameanNumber", in -> in.m().ameanNumber());
    floats("std", in -> in.t().std());
    floats("std(axis)", in -> in.t().std(1));
    floats("std(biased)", in -> in.t().std(false, 1));
    floats("stdNumber", in -> in.m().stdNumber());
    floats("Nd4j.std(axis)", in -> Nd4j.std(in.m(), 0));
    floats("var", in -> in.t().var());
    floats("var(axis)", in -> in.t().var(1));
    floats("var(biased)", in -> in.t().var(false, 1));
    floats("varNumber", in -> in.m().varNumber());
    floats("Nd4j.var(axis)", in -> Nd4j.var(in.m(), 0));
    floats("entropy(axis)", in -> in.fractions().entropy(1));
    floats("entropyNumber", in -> in.fractions().entropyNumber());
    floats("shannonEntropy(axis)", in -> in.fractions().shannonEntropy(1));
    floats("shannonEntropyNumber", in -> in.fractions().shannonEntropyNumber());
    floats("logEntropy(axis)", in -> in.fractions().logEntropy(1));
    floats("logEntropyNumber", in -> in.fractions().logEntropyNumber());
    signed("Nd4j.argMax", in -> Nd4j.argMax(in.t()));
    signed("Nd4j.argMax(axis)", in -> Nd4j.argMax(in.ties(), 1));
    floats("Nd4j.argMax(axes)", in -> Nd4j.argMax(in.t(), 1, 2));
    signed("Nd4j.argMin", in -> Nd4j.argMin(in.t()));
    signed("Nd4j.argMin(axis)", in -> Nd4j.argMin(in.ties(), 1));
    floats("Nd4j.argMin(axes)", in -> Nd4j.argMin(in.t(), 1, 2));
    floats("distance1", in -> in.m().distance1(in.m()));
    floats("distance2", in -> in.m().distance2(in.m()));
    floats("squaredDistance", in -> in.m().squaredDistance(in.m()));
    floats("cosineSim", in -> Transforms.cosineSim(in.fractions(), in.fractions()));
    floats("cosineDistance", in -> Transforms.cosineDistance(in.fractions(), in.fractions()));
    floats("euclideanDistance", in -> Transforms.euclideanDistance(in.fractions(), in.fractions()));
    floats("manhattanDistance", in -> Transforms.manhattanDistance(in.fractions(), in.fractions()));
    floats("jaccardDistance", in -> Transforms.jaccardDistance(in.fractions(), in.fractions()))
        .singlePrecision();
    floats("allEuclideanDistances", in -> Transforms.allEuclideanDistances(in.m(), in.of(2, 4), 1));
    floats("allManhattanDistances", in -> Transforms.allManhattanDistances(in.m(), in.of(2, 4), 1));
    floats("allCosineDistances", in -> Transforms.allCosineDistances(in.m(), in.of(2, 4), 1));
    floats("allCosineSimilarities", in -> Transforms.allCosineSimilarities(in.m(), in.of(2, 4), 1));
    floats("math.asum", in -> Nd4j.math().asum(in.ties(), 1));
    floats("math.countNonZero", in -> Nd4j.math().countNonZero(in.ties(), 1));
    floats("math.countZero", in -> Nd4j.math().countZero(in.ties(), 1));
    floats("math.logSumExp", in -> Nd4j.math().logSumExp(in.ties(), 1));
    floats("math.squaredNorm", in -> Nd4j.math().squaredNorm(in.ties(), 1));
    floats("math.cosineSimilarity", in -> Nd4j.math().cosineSimilarity(in.m(), in.m(), 1));
    floats("math.euclideanDistance", in -> Nd4j.math().euclideanDistance(in.m(), in.m(), 1));
    floats("math.manhattanDistance", in -> Nd4j.math().manhattanDistance(in.m(), in.m(), 1));
    floats(
        "math.euclideanDistance(to each column)",
        in -> Nd4j.math().euclideanDistance(in.of(3, 3), in.of(3), 0));
    floats(
        "math.cosineSimilarity(to each row)",
        in -> Nd4j.math().cosineSimilarity(in.m(), in.of(1, 4), 1));
    floats(
        "math.manhattanDistance(to each vector)",
        in -> Nd4j.math().manhattanDistance(in.t(), in.of(3), 1));
    floats(
        "math.manhattanDistance(to each tensor)",
        in -> Nd4j.math().manhattanDistance(in.t().dup('c'), in.of(3, 4).dup('c'), 1, 2));
    numbers("sum(small types)", in -> in.m().sum(0));
    floats("sum(result)", in -> in.m().sum(in.of(4), 0));
    floats("sum(keepDims, all)", in -> in.m().sum(true));
    floats("sum(of a vector)", in -> in.of(4).sum(0));
    floats("sum(of a row)", in -> in.of(1, 4).sum(1));
    once("sum(BOOL)", in -> in.mask().sum()).differs("Arithmetic on BOOL");
    once("sum(bad axis)", in -> in.m().sum(2)).refused().differs("Axis out of range");
    floats("std(keepDims)", in -> in.t().std(false, true, 1));
    floats("max(NaN)", in -> in.vector(1, Double.NaN, 3).max())
        .differs("NaN in `max`, `min`, `median`, `percentile`");
    floats("entropy(zero)", in -> in.vector(0, 0.5, 0.5).entropyNumber())
        .differs("Entropy with a zero");
    signed("argMax", in -> in.m().argMax(0));
    floats("argMax(NaN)", in -> in.vector(1, Double.NaN, 3, 2).argMax());
    floats("base.argmax", in -> new NDBase().argmax(in.m(), true, 1));
    floats("base.argmin", in -> new NDBase().argmin(in.m(), false, 0));
    floats("hammingDistance", in -> Transforms.hammingDistance(in.ties(), in.ties()));
    floats("Transforms.dot", in -> Transforms.dot(in.of(5), in.of(5)));
    floats("medianNumber", in -> in.m().medianNumber());
    floats("median(axis)", in -> in.m().median(1))
        .differs("Results for DOUBLE input", DataType.DOUBLE);
    floats("percentileNumber", in -> in.m().percentileNumber(30));
    floats("percentile(axis)", in -> in.m().percentile(60, 1))
        .differs("Results for DOUBLE input", DataType.DOUBLE);
    signed("cumsum(0)", in -> in.m().cumsum(0));
    signed("cumsum(1)", in -> in.m().cumsum(1));
    signed("cumsum(vector)", in -> in.of(5).cumsum(0));
    floats("Nd4j.cumsum", in -> Nd4j.cumsum(in.m()));
    floats("Nd4j.cumsum(axis)", in -> Nd4j.cumsum(in.m(), 1));
    floats("math.moments(A)", in -> Nd4j.math().moments(in.m(), Nd4j.createFromArray(1), false));
    floats("cumsumi", in -> in.m().cumsumi(1));
    floats("base.cumsum", in -> new NDBase().cumsum(in.m(), true, true, 1));
    floats("base.cumprod", in -> new NDBase().cumprod(in.m(), false, false, 0));
    floats("math.moments", in -> Nd4j.math().moments(in.m(), new int[] {0}, false));
    floats("math.trace", in -> Nd4j.math().trace(in.of(3, 3))).nd4jNeedsCopies();
    signed("sort", in -> Nd4j.sort(in.of(7), true));
    signed("sort(axis)", in -> Nd4j.sort(in.m(), 1, false));
    signed("sort(axis 0)", in -> Nd4j.sort(in.m(), 0, true));
    floats("sortWithIndices", in -> Nd4j.sortWithIndices(in.vector(3, 1, 4, 2), 0, true));
    floats("sortRows", in -> Nd4j.sortRows(in.m(), 1, true));
    floats("sortColumns", in -> Nd4j.sortColumns(in.m(), 1, false))
        .differs("Results for DOUBLE input", DataType.DOUBLE);
    floats("base.segmentMax", in -> new NDBase().segmentMax(in.m(), Nd4j.createFromArray(0, 0, 1)));
    floats(
        "base.unsortedSegmentMax",
        in -> new NDBase().unsortedSegmentMax(in.m(), Nd4j.createFromArray(1, 0, 1), 2));
    floats(
        "base.unsortedSegmentMax(A)",
        in ->
            new NDBase().unsortedSegmentMax(in.m(), Nd4j.createFromArray(1, 0, 1), Nd4j.scalar(2)));
    floats("base.segmentMin", in -> new NDBase().segmentMin(in.m(), Nd4j.createFromArray(0, 0, 1)));
    floats(
        "base.unsortedSegmentMin",
        in -> new NDBase().unsortedSegmentMin(in.m(), Nd4j.createFromArray(1, 0, 1), 2));
    floats(
        "base.unsortedSegmentMin(A)",
        in ->
            new NDBase().unsortedSegmentMin(in.m(), Nd4j.createFromArray(1, 0, 1), Nd4j.scalar(2)));
    floats("base.segmentSum", in -> new NDBase().segmentSum(in.m(), Nd4j.createFromArray(0, 0, 1)));
    floats(
        "base.unsortedSegmentSum",
        in -> new NDBase().unsortedSegmentSum(in.m(), Nd4j.createFromArray(1, 0, 1), 2));
    floats(
        "base.unsortedSegmentSum(A)",
        in ->
            new NDBase().unsortedSegmentSum(in.m(), Nd4j.createFromArray(1, 0, 1), Nd4j.scalar(2)));
    floats(
        "base.segmentProd", in -> new NDBase().segmentProd(in.m(), Nd4j.createFromArray(0, 0, 1)));
    floats(
        "base.unsortedSegmentProd",
        in -> new NDBase().unsortedSegmentProd(in.m(), Nd4j.createFromArray(1, 0, 1), 2));
    floats(
        "base.unsortedSegmentProd(A)",
        in ->
            new NDBase()
                .unsortedSegmentProd(in.m(), Nd4j.createFromArray(1, 0, 1), Nd4j.scalar(2)));
    floats(
        "base.segmentMean", in -> new NDBase().segmentMean(in.m(), Nd4j.createFromArray(0, 0, 1)));
    floats(
        "base.unsortedSegmentMean",
        in -> new NDBase().unsortedSegmentMean(in.m(), Nd4j.createFromArray(1, 0, 1), 2));
    floats(
        "base.unsortedSegmentMean(A)",
        in ->
            new NDBase()
                .unsortedSegmentMean(in.m(), Nd4j.createFromArray(1, 0, 1), Nd4j.scalar(2)));
  }
}
