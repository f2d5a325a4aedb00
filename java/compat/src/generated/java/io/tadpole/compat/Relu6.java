// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.nn().relu6(x, cutoff)}. */
public class Relu6 extends ScalarOp {
  /** Overwrites {@code x}. {@code cutoff} is {@code 0}. */
  public Relu6(INDArray x) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, 0));
  }

  /** Writes to {@code z}. {@code cutoff} is {@code 0}. */
  public Relu6(INDArray x, @Nullable INDArray z) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, 0));
  }

  /** Overwrites {@code x}. */
  public Relu6(INDArray x, double cutoff) {
    super(x, x,
        (itsX, itsCopy) -> of(itsX, cutoff));
  }

  /** Writes to {@code z}. */
  public Relu6(INDArray x, @Nullable INDArray z, double cutoff) {
    super(x, z,
        (itsX, itsCopy) -> of(itsX, cutoff));
  }

  private static INDArray of(INDArray x, double cutoff) {
    return Nd4j.nn().relu6(x, cutoff);
  }
}
