// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code x * tanh(log(1 + exp(x)))}, for each element. */
public class Mish extends TransformOp {
  /** Overwrites {@code x}. */
  public Mish(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Mish(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.mish(in, copy));
  }
}
