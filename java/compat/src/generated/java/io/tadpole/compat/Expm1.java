// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code exp(x) - 1}, for each element. It is accurate near zero. */
public class Expm1 extends TransformOp {
  /** Overwrites {@code x}. */
  public Expm1(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Expm1(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.expm1(in, copy));
  }
}
