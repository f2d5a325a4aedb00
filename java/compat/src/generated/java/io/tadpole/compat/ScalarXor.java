// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.xor(x, Nd4j.scalar(value.doubleValue() != 0))}. */
public class ScalarXor extends ScalarOp {
  /** Gives a new array. */
  public ScalarXor(INDArray x, Number value) {
    super(x, null,
        (itsX, itsCopy) -> of(itsX, value));
  }

  /** Writes to {@code z}. */
  public ScalarXor(INDArray x, @Nullable INDArray z, Number value) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, value));
  }

  private static INDArray of(INDArray x, Number value) {
    return Transforms.xor(x, Nd4j.scalar(value.doubleValue() != 0));
  }
}
