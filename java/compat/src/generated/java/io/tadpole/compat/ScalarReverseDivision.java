// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code y / x}, for each element. */
public class ScalarReverseDivision extends ScalarOp {
  /** Overwrites {@code x}. The second operand is {@code value}. */
  public ScalarReverseDivision(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /**
   * Writes to {@code z}. The second operand is {@code value}: as in ND4J, the array {@code y} plays
   * no part.
   */
  public ScalarReverseDivision(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.rdiv(value) : in.rdivi(value));
  }
}
