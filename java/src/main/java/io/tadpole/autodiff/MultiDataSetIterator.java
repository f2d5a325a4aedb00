package io.tadpole.autodiff;

import org.jspecify.annotations.Nullable;

/** A source of batches with several inputs or outputs. */
public interface MultiDataSetIterator extends Batches<MultiDataSet> {
  /** Returns the next batch, of at most {@code count} examples. */
  MultiDataSet next(int count);

  /** Returns whether another thread may fetch batches ahead. */
  boolean asyncSupported();

  /** Sets the change to make to each batch. */
  void setPreProcessor(@Nullable MultiDataSetPreProcessor preProcessor);

  /** Returns the change made to each batch. */
  @Nullable MultiDataSetPreProcessor getPreProcessor();
}
