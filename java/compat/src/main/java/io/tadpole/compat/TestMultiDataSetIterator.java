package io.tadpole.compat;

import io.tadpole.autodiff.MultiDataSet;
import java.util.List;

/**
 * Goes through some {@link MultiDataSet}s. A batch is a merged copy of as many of them as its size
 * says.
 */
public class TestMultiDataSetIterator extends MultiBatches {
  private final List<MultiDataSet> parts;
  private final int batchSize;
  private int cursor;

  /** Starts at the first. */
  public TestMultiDataSetIterator(int batchSize, MultiDataSet... parts) {
    Preconditions.checkArgument(
        batchSize > 0,
        "TestMultiDataSetIterator: the batch size must be 1 or more, not %s.",
        batchSize);
    this.batchSize = batchSize;
    this.parts = List.of(parts);
  }

  @Override
  public boolean hasNext() {
    return cursor < parts.size();
  }

  @Override
  public MultiDataSet next() {
    return next(batchSize);
  }

  @Override
  public MultiDataSet next(int count) {
    ViewIterator.checkHasNext(this);
    List<MultiDataSet> batch = parts.stream().skip(cursor).limit(count).toList();
    cursor += batch.size();
    return processed(MultiDataSet.merge(batch));
  }

  @Override
  public void reset() {
    cursor = 0;
  }
}
