package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * A normaliser of data sets. Every method works in place, and leaves labels alone unless {@link
 * #fitLabel} was set. Time steps that a mask leaves out become 0.
 */
public interface DataNormalization extends Normalizer<DataSet>, DataSetPreProcessor {
  /** Learns from all batches, resetting the iterator before and after where it can be. */
  void fit(DataSetIterator iterator);

  /** Sets whether labels are learnt from and scaled too. */
  void fitLabel(boolean fitLabels);

  /** Returns whether labels are learnt from and scaled too. */
  boolean isFitLabel();

  @Override
  default void preProcess(DataSet data) {
    transform(data);
  }

  @Override
  default void transform(DataSet data) {
    transform(
        DataSet.required("transform", data.getFeatures(), "features"), data.getFeaturesMaskArray());
    if (hasOwnLabels(data)) {
      transformLabel(data.getLabels(), data.getLabelsMaskArray());
    }
  }

  /** Scales features. */
  default void transform(INDArray features) {
    transform(features, null);
  }

  /** Scales features that have a mask. */
  void transform(INDArray features, @Nullable INDArray mask);

  /** Scales labels. */
  default void transformLabel(INDArray labels) {
    transformLabel(labels, null);
  }

  /** Scales labels that have a mask. */
  void transformLabel(INDArray labels, @Nullable INDArray mask);

  @Override
  default void revert(DataSet data) {
    revertFeatures(
        DataSet.required("revert", data.getFeatures(), "features"), data.getFeaturesMaskArray());
    if (hasOwnLabels(data)) {
      revertLabels(data.getLabels(), data.getLabelsMaskArray());
    }
  }

  /** Undoes the scaling of features. */
  default void revertFeatures(INDArray features) {
    revertFeatures(features, null);
  }

  /** Undoes the scaling of features that have a mask. */
  void revertFeatures(INDArray features, @Nullable INDArray mask);

  /** Undoes the scaling of labels. */
  default void revertLabels(INDArray labels) {
    revertLabels(labels, null);
  }

  /** Undoes the scaling of labels that have a mask. */
  void revertLabels(INDArray labels, @Nullable INDArray mask);

  @SuppressWarnings(
      "ReferenceEquality") // An autoencoder's labels are its features, and are scaled once.
  private static boolean hasOwnLabels(DataSet data) {
    return data.getLabels() != null && data.getLabels() != data.getFeatures();
  }
}
