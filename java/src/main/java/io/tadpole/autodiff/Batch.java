package io.tadpole.autodiff;

/** Examples that a graph can train on: a {@link MultiDataSet}, or the compat artifact's DataSet. */
public interface Batch {
  /** Returns the same arrays, not copied, as lists of features and labels. */
  MultiDataSet toMultiDataSet();
}
