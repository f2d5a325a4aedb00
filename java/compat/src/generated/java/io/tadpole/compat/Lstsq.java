// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the {@code x} that makes {@code |matrix x - rhs|^2 + regularizer |x|^2} least. {@code
 * fast} makes no difference. The gradient needs a matrix of full rank, or a regularizer.
 */
public class Lstsq extends DynamicCustomOp {
  /** Gives a new array. {@code regularizer} is {@code 0}. {@code fast} is {@code true}. */
  public Lstsq(INDArray matrix, INDArray rhs) {
    super("lstsq", new INDArray[0], null);
    addInputArgument(matrix);
    addInputArgument(rhs);
  }

  /** Gives a new array. */
  public Lstsq(INDArray matrix, INDArray rhs, double regularizer, boolean fast) {
    super("lstsq", new INDArray[0], null);
    addInputArgument(matrix);
    addInputArgument(rhs);
    addTArgument(regularizer);
    addBArgument(fast);
  }
}
