package io.tadpole.compat;

import io.tadpole.autodiff.Batches;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source of batches. */
public interface DataSetIterator extends Batches<DataSet>, Serializable {
  /** Returns the next batch, of at most {@code count} examples. */
  DataSet next(int count);

  /** Returns the number of features. */
  int inputColumns();

  /** Returns the number of labels. */
  int totalOutcomes();

  /** Returns whether {@link #reset} works. */
  @Override
  boolean resetSupported();

  /** Returns whether another thread may fetch batches ahead. */
  boolean asyncSupported();

  /** Goes back to the first batch. */
  @Override
  void reset();

  /** Returns the number of examples in a batch. */
  int batch();

  /** Sets the change to make to each batch. */
  void setPreProcessor(@Nullable DataSetPreProcessor preProcessor);

  /** Returns the change made to each batch. */
  @Nullable DataSetPreProcessor getPreProcessor();

  /** Returns the names of the classes. */
  @Nullable List<String> getLabels();
}
