// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes a rational approximation of {@code 1.7159 * tanh(2 * x / 3)}, for each element. */
public class RationalTanh extends TransformOp {
  /** Overwrites {@code x}. */
  public RationalTanh(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public RationalTanh(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Nd4j.math().rationalTanh(x);
  }
}
