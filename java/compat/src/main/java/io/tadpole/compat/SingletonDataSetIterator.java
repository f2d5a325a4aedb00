package io.tadpole.compat;

/** Gives one data set as the only batch. */
public class SingletonDataSetIterator extends ViewIterator {
  private static final long serialVersionUID = 1;

  /** Starts before the batch. */
  public SingletonDataSetIterator(DataSet data) {
    super(data, Math.max(1, data.numExamples()));
  }
}
