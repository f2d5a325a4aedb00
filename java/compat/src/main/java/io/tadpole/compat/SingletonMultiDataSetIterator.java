package io.tadpole.compat;

import io.tadpole.autodiff.MultiDataSet;

/** Gives one {@link MultiDataSet} as the only batch. */
public class SingletonMultiDataSetIterator extends MultiBatches {
  private final MultiDataSet data;
  private boolean given;

  /** Starts before the batch. */
  public SingletonMultiDataSetIterator(MultiDataSet data) {
    this.data = data;
  }

  @Override
  public boolean hasNext() {
    return !given;
  }

  @Override
  public MultiDataSet next() {
    ViewIterator.checkHasNext(this);
    given = true;
    return processed(data);
  }

  /** Returns {@link #next()}, whatever {@code count} is. */
  @Override
  public MultiDataSet next(int count) {
    return next();
  }

  @Override
  public void reset() {
    given = false;
  }
}
