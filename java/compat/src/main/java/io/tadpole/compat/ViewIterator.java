package io.tadpole.compat;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a data set in batches. They are views, or copies if there is a pre-processor, so
 * that no pass changes the data.
 */
public class ViewIterator implements DataSetIterator {
  private static final long serialVersionUID = 1;

  final DataSet data;
  private final int batchSize;
  private int cursor;
  private @Nullable DataSetPreProcessor preProcessor;

  /** Starts at the first example. */
  public ViewIterator(DataSet data, int batchSize) {
    Preconditions.checkArgument(
        batchSize > 0, "ViewIterator: the batch size must be 1 or more, not %s.", batchSize);
    this.data = data;
    this.batchSize = batchSize;
  }

  @Override
  public boolean hasNext() {
    return cursor < data.numExamples();
  }

  @Override
  public DataSet next() {
    return next(batchSize);
  }

  @Override
  public DataSet next(int count) {
    checkHasNext(this);
    DataSet batch = data.getRange(cursor, cursor + Math.min(count, data.numExamples() - cursor));
    cursor += batch.numExamples();
    return processed(batch);
  }

  final DataSet processed(DataSet batch) {
    if (preProcessor == null) {
      return batch;
    }
    DataSet copy = batch.copy();
    preProcessor.preProcess(copy);
    return copy;
  }

  static void checkHasNext(Iterator<?> batches) {
    if (!batches.hasNext()) {
      throw new NoSuchElementException(
          "next: there are no more batches. Call reset to start again.");
    }
  }

  @Override
  public int inputColumns() {
    return data.numInputs();
  }

  @Override
  public int totalOutcomes() {
    return data.numOutcomes();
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
  public void reset() {
    cursor = 0;
  }

  @Override
  public int batch() {
    return batchSize;
  }

  @Override
  public void setPreProcessor(@Nullable DataSetPreProcessor preProcessor) {
    this.preProcessor = preProcessor;
  }

  @Override
  public @Nullable DataSetPreProcessor getPreProcessor() {
    return preProcessor;
  }

  @Override
  public List<String> getLabels() {
    return data.getLabelNamesList();
  }
}
