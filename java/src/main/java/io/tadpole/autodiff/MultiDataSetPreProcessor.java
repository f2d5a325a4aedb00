package io.tadpole.autodiff;

/** A change to each batch of a {@link MultiDataSetIterator}. */
@FunctionalInterface
public interface MultiDataSetPreProcessor {
  /** Changes {@code batch} in place. */
  void preProcess(MultiDataSet batch);
}
