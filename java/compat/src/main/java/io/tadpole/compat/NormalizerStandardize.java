package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.compat.Columns.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Gives each feature a mean of 0 and a deviation of 1. The deviation divides by n, and is at least
 * {@link Nd4j#EPS_THRESHOLD}. A feature that varies no more than that is only shifted.
 */
public class NormalizerStandardize extends AbstractDataSetNormalizer {
  private static final long serialVersionUID = 1;

  /** Makes a normaliser to {@link #fit(DataSet)}. */
  public NormalizerStandardize() {}

  /** Makes a normaliser from a copy of known statistics. */
  public NormalizerStandardize(INDArray featureMean, INDArray featureStd) {
    ofFeatures = statistics(featureMean, featureStd);
  }

  /** Makes a normaliser of features and labels from a copy of known statistics. */
  public NormalizerStandardize(
      INDArray featureMean, INDArray featureStd, INDArray labelMean, INDArray labelStd) {
    this(featureMean, featureStd);
    ofLabels = statistics(labelMean, labelStd);
    fitLabel(true);
  }

  /** Sets the statistics of the labels to a copy of these. */
  public void setLabelStats(INDArray labelMean, INDArray labelStd) {
    ofLabels = statistics(labelMean, labelStd);
  }

  /** Returns the normaliser's own array of each feature's mean. */
  public INDArray getMean() {
    return featureStatistics().first();
  }

  /** Returns the normaliser's own array of each feature's deviation. */
  public INDArray getStd() {
    return featureStatistics().second();
  }

  /** Returns the normaliser's own array of each label's mean. */
  public INDArray getLabelMean() {
    return labelStatistics().first();
  }

  /** Returns the normaliser's own array of each label's deviation. */
  public INDArray getLabelStd() {
    return labelStatistics().second();
  }

  @Override
  public NormalizerType getType() {
    return NormalizerType.STANDARDIZE;
  }

  @Override
  void apply(INDArray data, INDArray mean, INDArray std) {
    data.subi(mean).divi(divisor(std));
  }

  @Override
  void undo(INDArray data, INDArray mean, INDArray std) {
    data.muli(divisor(std)).addi(mean);
  }

  @Override
  Tally newTally() {
    return new Moments();
  }

  private static INDArray divisor(INDArray std) {
    return Transforms.max(std, std.lte(Nd4j.EPS_THRESHOLD).castTo(std.dataType()));
  }

  private static Statistics statistics(INDArray mean, INDArray std) {
    return new Statistics(mean, Transforms.max(std, Nd4j.EPS_THRESHOLD));
  }

  /** Merges the means and variances of batches, which loses no digits to a large mean. */
  private static final class Moments implements Tally {
    private @Nullable Statistics meanAndVariance;
    private DataType type = DataType.DOUBLE;
    private long count;

    @Override
    public void add(INDArray rows) {
      type = rows.dataType();
      count += rows.size(0);
      INDArray mean = rows.mean(true, 0).castTo(DataType.DOUBLE);
      INDArray variance = rows.var(false, true, 0).castTo(DataType.DOUBLE);
      if (meanAndVariance != null) {
        double share = (double) rows.size(0) / count;
        INDArray shift = mean.sub(Columns.across("fit", mean, meanAndVariance.first()));
        mean = shift.mul(share).addi(meanAndVariance.first());
        variance =
            shift
                .mul(shift)
                .muli(share)
                .addi(meanAndVariance.second())
                .muli(1 - share)
                .addi(variance.muli(share));
      }
      meanAndVariance = new Statistics(mean, variance);
    }

    @Override
    public @Nullable Statistics result() {
      return meanAndVariance == null
          ? null
          : statistics(
              meanAndVariance.first().castTo(type),
              Transforms.sqrt(meanAndVariance.second()).castTo(type));
    }
  }
}
