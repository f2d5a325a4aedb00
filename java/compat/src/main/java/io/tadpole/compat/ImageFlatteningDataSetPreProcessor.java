package io.tadpole.compat;

import io.tadpole.INDArray;

/** Makes a row of each example's features, counted in c order. */
public class ImageFlatteningDataSetPreProcessor implements DataSetPreProcessor {
  private static final long serialVersionUID = 1;

  /** Makes one. They are all alike. */
  public ImageFlatteningDataSetPreProcessor() {}

  @Override
  public void preProcess(DataSet data) {
    INDArray features = DataSet.required("preProcess", data.getFeatures(), "features");
    data.setFeatures(features.reshape('c', features.size(0), -1));
  }
}
