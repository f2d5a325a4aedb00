package io.tadpole.spark;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Transforms;
import java.io.Serializable;

/**
 * The count, mean, extremes and scatter about the mean of some rows. Merging these by Chan's rule,
 * and not summing raw squares, keeps the digits of columns whose mean dwarfs their spread.
 *
 * <p>It is no record because Spark's Kryo cannot set the fields of one.
 */
final class Moments implements Serializable {
  private static final long serialVersionUID = 1;

  final long count;
  final INDArray mean;
  final INDArray min;
  final INDArray max;

  /**
   * The sums of products of deviations: a matrix for every pair of columns, or only its diagonal.
   */
  final INDArray scatter;

  private Moments(long count, INDArray mean, INDArray min, INDArray max, INDArray scatter) {
    this.count = count;
    this.mean = mean;
    this.min = min;
    this.max = max;
    this.scatter = scatter;
  }

  static Moments of(INDArray block, boolean everyPair) {
    INDArray values = block.castTo(DataType.DOUBLE);
    INDArray mean = values.mean(0);
    try (INDArray deviations = values.sub(mean)) {
      return new Moments(
          block.size(0), mean, values.min(0), values.max(0), scatter(deviations, everyPair));
    }
  }

  private static INDArray scatter(INDArray rows, boolean everyPair) {
    return everyPair ? rows.transpose().mmul(rows) : rows.mul(rows).sum(0);
  }

  Moments merge(String op, Moments other) {
    Blocks.requireSameColumns(op, mean.length(), other.mean.length());
    long total = count + other.count;
    double share = (double) other.count / total;
    INDArray shift = other.mean.sub(mean);
    INDArray between =
        scatter(shift.reshape(1, shift.length()), scatter.rank() == 2).muli(count * share);
    return new Moments(
        total,
        shift.mul(share).addi(mean),
        Transforms.min(min, other.min),
        Transforms.max(max, other.max),
        between.addi(scatter).addi(other.scatter));
  }

  /** Returns the scatter over n - 1, which is NaN for one row. */
  INDArray sampleScatter() {
    return scatter.div((double) (count - 1));
  }
}
