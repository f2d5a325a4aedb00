package io.tadpole;

import static io.tadpole.Engine.toLongs;

import io.tadpole.internal.call.ViewCalls;
import java.io.Serializable;

/** Turns an element's number, counted in one order, into its indices. */
public final class LinearIndexLookup implements Serializable {
  private static final long serialVersionUID = 1;

  private final long[] shape;
  private final char order;

  /** Makes the lookup for a shape. */
  public LinearIndexLookup(int[] shape, char order) {
    this(toLongs("LinearIndexLookup", shape), order);
  }

  /** Makes the lookup for a shape. */
  public LinearIndexLookup(long[] shape, char order) {
    this.shape = ViewCalls.dense("LinearIndexLookup", shape, order).shape();
    this.order = order;
  }

  /** Returns the indices of the {@code index}th element. */
  public long[] lookup(int index) {
    return lookup((long) index);
  }

  /** Returns the indices of the {@code index}th element. */
  public long[] lookup(long index) {
    return ViewCalls.unravel("lookup", shape, index, order);
  }
}
