package io.tadpole;

import static io.tadpole.Engine.toLongs;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Visits the indices of every element of a shape. Each is a new {@code long[]}. */
public final class NdIndexIterator implements Iterator<long[]> {
  private final long[] shape;
  private final long[] indices;
  private final boolean lastRunsFastest;
  private long remaining;

  /** Counts in c order. */
  public NdIndexIterator(long... shape) {
    this('c', shape);
  }

  /** Counts in c order. */
  public NdIndexIterator(int... shape) {
    this('c', shape);
  }

  /** Counts in {@code order}. */
  public NdIndexIterator(char order, int... shape) {
    this(order, toLongs("NdIndexIterator", shape));
  }

  /** Counts in {@code order}. No step is slow, so there is no cache to ask for. */
  public NdIndexIterator(char order, boolean cache, long... shape) {
    this(order, shape);
  }

  /** Counts in {@code order}. */
  public NdIndexIterator(char order, long... shape) {
    Layout layout = ViewCalls.dense("NdIndexIterator", shape, order);
    this.shape = layout.shape();
    indices = new long[layout.rank()];
    lastRunsFastest = order == 'c';
    remaining = layout.length();
  }

  @Override
  public boolean hasNext() {
    return remaining > 0;
  }

  @Override
  public long[] next() {
    if (remaining == 0) {
      throw new NoSuchElementException(
          "next: every index of the shape " + Arrays.toString(shape) + " was visited.");
    }
    remaining--;
    long[] current = indices.clone();
    for (int i = 0; i < shape.length; i++) {
      int axis = lastRunsFastest ? shape.length - 1 - i : i;
      if (++indices[axis] < shape[axis]) {
        break;
      }
      indices[axis] = 0;
    }
    return current;
  }
}
