package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.compat.Columns.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Maps each feature's least and greatest values to the ends of a range. A constant feature goes to
 * the lower end.
 */
public class NormalizerMinMaxScaler extends AbstractDataSetNormalizer {
  private static final long serialVersionUID = 1;

  private final double low;
  private final double high;

  /** Makes a normaliser for the range from 0 to 1. */
  public NormalizerMinMaxScaler() {
    this(0, 1);
  }

  /** Makes a normaliser for the range from {@code low} to {@code high}. */
  public NormalizerMinMaxScaler(double low, double high) {
    this.low = low;
    this.high = high;
  }

  /** Sets the extremes of the features to a copy of these. */
  public void setFeatureStats(INDArray min, INDArray max) {
    ofFeatures = new Statistics(min, max);
  }

  /** Sets the extremes of the labels to a copy of these. */
  public void setLabelStats(INDArray min, INDArray max) {
    ofLabels = new Statistics(min, max);
  }

  /** Returns the lower end of the range. */
  public double getTargetMin() {
    return low;
  }

  /** Returns the upper end of the range. */
  public double getTargetMax() {
    return high;
  }

  /** Returns the normaliser's own array of each feature's least value. */
  public INDArray getMin() {
    return featureStatistics().first();
  }

  /** Returns the normaliser's own array of each feature's greatest value. */
  public INDArray getMax() {
    return featureStatistics().second();
  }

  /** Returns the normaliser's own array of each label's least value. */
  public INDArray getLabelMin() {
    return labelStatistics().first();
  }

  /** Returns the normaliser's own array of each label's greatest value. */
  public INDArray getLabelMax() {
    return labelStatistics().second();
  }

  @Override
  public NormalizerType getType() {
    return NormalizerType.MIN_MAX;
  }

  @Override
  void apply(INDArray data, INDArray min, INDArray max) {
    data.subi(min).divi(spread(min, max)).muli(high - low).addi(low);
  }

  @Override
  void undo(INDArray data, INDArray min, INDArray max) {
    data.subi(low).divi(high - low).muli(spread(min, max)).addi(min);
  }

  @Override
  Tally newTally() {
    return new Extremes();
  }

  private static INDArray spread(INDArray min, INDArray max) {
    return Transforms.max(max.sub(min), Nd4j.EPS_THRESHOLD);
  }

  private static final class Extremes implements Tally {
    private @Nullable Statistics seen;

    @Override
    public void add(INDArray rows) {
      INDArray min = rows.min(true, 0);
      INDArray max = rows.max(true, 0);
      seen =
          seen == null
              ? new Statistics(min, max)
              : new Statistics(
                  Transforms.min(min, Columns.across("fit", min, seen.first())),
                  Transforms.max(max, seen.second()));
    }

    @Override
    public @Nullable Statistics result() {
      return seen;
    }
  }
}
