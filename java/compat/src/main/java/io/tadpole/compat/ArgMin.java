package io.tadpole.compat;

import io.tadpole.INDArray;

/** The position of the minimum, as a new LONG array. */
public class ArgMin extends DynamicCustomOp {
  /** Looks at all elements, counted in c order. */
  public ArgMin(INDArray x) {
    this(x, false, new int[0]);
  }

  /** Looks along {@code dimensions}, which stay with size 1 if {@code keepDims} is set. */
  public ArgMin(INDArray x, boolean keepDims, int[] dimensions) {
    super("argmin", x, null, dimensions);
    addBArgument(keepDims);
  }
}
