package io.tadpole;

import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Layout;

/**
 * The shape, strides and offset that indices choose from an array.
 *
 * @deprecated {@link INDArray#get} gives the view itself.
 */
@Deprecated
public final class ShapeOffsetResolution {
  private final Layout whole;
  private Layout chosen;
  private INDArrayIndex[] indices = {};

  /** Makes the resolution that chooses all of {@code array}. */
  public ShapeOffsetResolution(INDArray array) {
    whole = Engine.value("ShapeOffsetResolution", array).layout();
    chosen = whole;
  }

  /** Chooses by points, intervals and new axes. */
  public void exec(INDArrayIndex... given) {
    long[] words = NDArrayIndex.encode("exec", given);
    if (NDArrayIndex.anyListed(given)) {
      throw new IllegalArgumentException("exec: no strides describe listed indices. Use get.");
    }
    chosen = ViewCalls.selectLayout("exec", whole, words);
    indices = given.clone();
  }

  /** Returns the shape of what was chosen. */
  public long[] getShapes() {
    return chosen.shape();
  }

  /** Returns the strides of what was chosen. */
  public long[] getStrides() {
    return chosen.strides();
  }

  /** Returns the position in the storage of the first chosen element. */
  public long getOffset() {
    return chosen.offset();
  }

  INDArrayIndex[] indices() {
    return indices;
  }
}
