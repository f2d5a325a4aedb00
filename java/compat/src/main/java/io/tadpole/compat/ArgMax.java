package io.tadpole.compat;

import io.tadpole.INDArray;

/** The position of the maximum, as a new LONG array. */
public class ArgMax extends DynamicCustomOp {
  /** Looks at all elements, counted in c order. */
  public ArgMax(INDArray x) {
    this(x, false, new int[0]);
  }

  /** Looks along {@code dimensions}, which stay with size 1 if {@code keepDims} is set. */
  public ArgMax(INDArray x, boolean keepDims, int[] dimensions) {
    super("argmax", x, null, dimensions);
    addBArgument(keepDims);
  }
}
