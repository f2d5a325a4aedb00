// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code x} to the power {@code exponent}, for each element. */
public class Pow extends ScalarOp {
  /** Overwrites {@code x}. */
  public Pow(INDArray x, double exponent) {
    this(x, x, exponent);
  }

  /** Writes to {@code z}. */
  public Pow(INDArray x, @Nullable INDArray z, double exponent) {
    super(x, z, (in, copy) -> Transforms.pow(in, exponent, copy));
  }
}
