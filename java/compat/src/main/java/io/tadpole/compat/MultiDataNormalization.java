package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.MultiDataSetIterator;
import io.tadpole.autodiff.MultiDataSetPreProcessor;
import org.jspecify.annotations.Nullable;

/** A normaliser of data sets with several inputs or outputs. Every method works in place. */
public interface MultiDataNormalization extends Normalizer<MultiDataSet>, MultiDataSetPreProcessor {
  /** Learns from all batches, resetting the iterator before and after where it can be. */
  void fit(MultiDataSetIterator iterator);

  @Override
  default void preProcess(MultiDataSet data) {
    transform(data);
  }

  @Override
  default void revert(MultiDataSet data) {
    revertFeatures(data.getFeatures(), data.getFeaturesMaskArrays());
    revertLabels(data.getLabels(), data.getLabelsMaskArrays());
  }

  /** Undoes the scaling of features. */
  default void revertFeatures(INDArray[] arrays) {
    revertFeatures(arrays, null);
  }

  /** Undoes the scaling of features that may have masks. */
  void revertFeatures(INDArray[] arrays, @Nullable INDArray @Nullable [] masks);

  /** Undoes the scaling of labels. */
  default void revertLabels(INDArray[] arrays) {
    revertLabels(arrays, null);
  }

  /** Undoes the scaling of labels that may have masks. */
  void revertLabels(INDArray[] arrays, @Nullable INDArray @Nullable [] masks);
}
