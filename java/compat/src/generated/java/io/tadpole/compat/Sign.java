// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the sign: -1, 0, 1 or NaN, for each element. */
public class Sign extends TransformOp {
  /** Overwrites {@code x}. */
  public Sign(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sign(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sign(in, copy));
  }
}
