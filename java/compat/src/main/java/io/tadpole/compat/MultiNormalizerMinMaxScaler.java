package io.tadpole.compat;

import io.tadpole.INDArray;

/** A {@link NormalizerMinMaxScaler} for each array. */
public class MultiNormalizerMinMaxScaler
    extends AbstractMultiDataSetNormalizer<NormalizerMinMaxScaler> {
  /** Makes one that scales from 0 to 1. */
  public MultiNormalizerMinMaxScaler() {
    this(0, 1);
  }

  /** Makes one that scales from {@code low} to {@code high}. */
  public MultiNormalizerMinMaxScaler(double low, double high) {
    super(() -> new NormalizerMinMaxScaler(low, high));
  }

  /** Returns the normaliser's own array of the minima of one array of features. */
  public INDArray getMin(int index) {
    return ofFeatures(index).getMin();
  }

  /** Returns the normaliser's own array of the maxima of one array of features. */
  public INDArray getMax(int index) {
    return ofFeatures(index).getMax();
  }

  /** Returns the normaliser's own array of the minima of one array of labels. */
  public INDArray getLabelMin(int index) {
    return ofLabels(index).getMin();
  }

  /** Returns the normaliser's own array of the maxima of one array of labels. */
  public INDArray getLabelMax(int index) {
    return ofLabels(index).getMax();
  }

  @Override
  public NormalizerType getType() {
    return NormalizerType.MULTI_MIN_MAX;
  }
}
