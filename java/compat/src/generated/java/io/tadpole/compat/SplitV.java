// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/** Computes the {@code count} parts of the given {@code sizes} along {@code dimension}. */
public class SplitV extends DynamicCustomOp {
  /** Gives a new array. */
  public SplitV(INDArray x, INDArray sizes, int count, int dimension) {
    super("split_v", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(sizes);
    addIArgument(dimension);
    addIArgument(count);
  }
}
