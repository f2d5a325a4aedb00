// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * Computes the larger of {@code x} and {@code y}, or NaN if either is, for each element. A tie's
 * gradient goes to {@code y}.
 */
public class ScalarMax extends ScalarOp {
  /** Overwrites {@code x}. The second operand is {@code value}. */
  public ScalarMax(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /**
   * Writes to {@code z}. The second operand is {@code value}: as in ND4J, the array {@code y} plays
   * no part.
   */
  public ScalarMax(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> Transforms.max(in, value.doubleValue(), copy));
  }
}
