package io.tadpole.compat;

import io.tadpole.autodiff.MultiDataSet;

/** Gives each of another iterator's data sets as a {@link MultiDataSet}. */
public class MultiDataSetIteratorAdapter extends MultiBatches {
  private final DataSetIterator source;

  /** Goes on from where {@code source} is. */
  public MultiDataSetIteratorAdapter(DataSetIterator source) {
    this.source = source;
  }

  @Override
  public boolean hasNext() {
    return source.hasNext();
  }

  @Override
  public MultiDataSet next() {
    return processed(source.next().toMultiDataSet());
  }

  @Override
  public MultiDataSet next(int count) {
    return processed(source.next(count).toMultiDataSet());
  }

  @Override
  public boolean resetSupported() {
    return source.resetSupported();
  }

  @Override
  public void reset() {
    source.reset();
  }
}
