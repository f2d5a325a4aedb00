package io.tadpole.compat;

import java.util.List;

/** Goes through examples in batches, as {@link ViewIterator} does. */
public class TestDataSetIterator extends ViewIterator {
  private static final long serialVersionUID = 1;

  /** Makes batches of 5. */
  public TestDataSetIterator(DataSet data) {
    this(data, 5);
  }

  /** Starts at the first example. */
  public TestDataSetIterator(DataSet data, int batchSize) {
    super(data, batchSize);
  }

  /** Goes through a copy of the examples of all {@code parts}. */
  public TestDataSetIterator(List<DataSet> parts, int batchSize) {
    this(DataSet.merge(parts), batchSize);
  }
}
