// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code x / (1 + abs(x))}, for each element. */
public class SoftSign extends TransformOp {
  /** Overwrites {@code x}. */
  public SoftSign(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SoftSign(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.softsign(in, copy));
  }
}
