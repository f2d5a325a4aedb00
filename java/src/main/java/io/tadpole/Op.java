package io.tadpole;

import org.jspecify.annotations.Nullable;

/**
 * An operation with one result, bound to its arrays. The artifact tadpole-compat has ND4J's; {@link
 * OpExecutioner} runs them.
 */
public interface Op {
  /** Returns the name that error messages use. */
  String opName();

  /** Returns the first operand. */
  INDArray x();

  /** Returns the second operand, if there is one. */
  default @Nullable INDArray y() {
    return null;
  }

  /** Returns the array for the result. An op that was given none has it once it has run. */
  @Nullable INDArray z();

  /** Sets the first operand. An op whose arrays are fixed throws. */
  default void setX(INDArray x) {
    throw new IllegalStateException("setX: the arrays of " + opName() + " are fixed.");
  }

  /** Sets the array for the result. An op whose arrays are fixed throws. */
  default void setZ(@Nullable INDArray z) {
    throw new IllegalStateException("setZ: the arrays of " + opName() + " are fixed.");
  }

  /** Does the work and returns {@link #z}. */
  INDArray compute();
}
