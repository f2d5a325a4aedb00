// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the LONG index of the first largest value along {@code dimensions}. NaN wins only at
 * index 0.
 */
public class ArgMax extends DynamicCustomOp {
  /** Looks at all elements, counted in c order. */
  public ArgMax(INDArray x) {
    this(x, false, new int[0]);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ArgMax(INDArray x, boolean keepDims, int[] dimensions) {
    super("argmax", x, null, dimensions);
    addBArgument(keepDims);
  }

  /**
   * Writes to the one output if it is given. The reduced axes stay, with size 1, if {@code
   * keepDims} is set.
   */
  public ArgMax(
      INDArray[] inputs, INDArray @Nullable [] outputs, boolean keepDims, int... dimensions) {
    super("argmax", inputs, outputs);
    addIArgument(dimensions);
    addBArgument(keepDims);
  }

  /** Gives a new array. The reduced axes stay, with size 1, if {@code keepDims} is set. */
  public ArgMax(INDArray[] inputs, boolean keepDims, int... dimensions) {
    this(inputs, null, keepDims, dimensions);
  }

  /** Looks at all elements. */
  public ArgMax(INDArray[] inputs, INDArray @Nullable [] outputs) {
    this(inputs, outputs, false);
  }

  /** Looks at all elements. */
  public ArgMax(INDArray[] inputs) {
    this(inputs, false);
  }
}
