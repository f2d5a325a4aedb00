package io.tadpole.compat;

/** Gives copies of examples that {@code Nd4j.getRandom()} chooses. */
public class SamplingDataSetIterator extends ViewIterator {
  private static final long serialVersionUID = 1;

  private final int total;
  private final boolean withReplacement;
  private long drawn;

  /** Gives batches of different examples, until {@code total} examples are drawn. */
  public SamplingDataSetIterator(DataSet data, int batchSize, int total) {
    this(data, batchSize, total, false);
  }

  /** The same, where {@code withReplacement} lets a batch repeat an example. */
  public SamplingDataSetIterator(DataSet data, int batchSize, int total, boolean withReplacement) {
    super(data, batchSize);
    this.total = total;
    this.withReplacement = withReplacement;
  }

  @Override
  public boolean hasNext() {
    return drawn < total;
  }

  @Override
  public DataSet next(int count) {
    checkHasNext(this);
    DataSet batch = data.sample(count, withReplacement);
    drawn += count;
    return processed(batch);
  }

  @Override
  public void reset() {
    drawn = 0;
  }
}
