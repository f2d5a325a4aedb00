package io.tadpole.compat;

import io.tadpole.INDArray;

/** A {@link NormalizerStandardize} for each array. */
public class MultiNormalizerStandardize
    extends AbstractMultiDataSetNormalizer<NormalizerStandardize> {
  /** Makes a normaliser to {@link #fit(MultiDataSet)}. */
  public MultiNormalizerStandardize() {
    super(NormalizerStandardize::new);
  }

  /** Returns the normaliser's own array of the means of one array of features. */
  public INDArray getFeatureMean(int index) {
    return ofFeatures(index).getMean();
  }

  /** Returns the normaliser's own array of the deviations of one array of features. */
  public INDArray getFeatureStd(int index) {
    return ofFeatures(index).getStd();
  }

  /** Returns the normaliser's own array of the means of one array of labels. */
  public INDArray getLabelMean(int index) {
    return ofLabels(index).getMean();
  }

  /** Returns the normaliser's own array of the deviations of one array of labels. */
  public INDArray getLabelStd(int index) {
    return ofLabels(index).getStd();
  }

  @Override
  public NormalizerType getType() {
    return NormalizerType.MULTI_STANDARDIZE;
  }
}
