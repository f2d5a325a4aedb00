package io.tadpole.compat;

import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.MultiDataSetIterator;
import io.tadpole.autodiff.MultiDataSetPreProcessor;
import org.jspecify.annotations.Nullable;

/**
 * The pre-processing that the sources of {@link MultiDataSet}s share. It works on a copy of each
 * batch.
 */
abstract class MultiBatches implements MultiDataSetIterator {
  private @Nullable MultiDataSetPreProcessor preProcessor;

  final MultiDataSet processed(MultiDataSet batch) {
    if (preProcessor == null) {
      return batch;
    }
    MultiDataSet copy = batch.copy();
    preProcessor.preProcess(copy);
    return copy;
  }

  @Override
  public boolean resetSupported() {
    return true;
  }

  @Override
  public boolean asyncSupported() {
    return false;
  }

  @Override
  public void setPreProcessor(@Nullable MultiDataSetPreProcessor preProcessor) {
    this.preProcessor = preProcessor;
  }

  @Override
  public @Nullable MultiDataSetPreProcessor getPreProcessor() {
    return preProcessor;
  }
}
