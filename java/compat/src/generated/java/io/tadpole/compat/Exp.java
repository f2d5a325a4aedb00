// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the exponential, for each element. */
public class Exp extends TransformOp {
  /** Overwrites {@code x}. */
  public Exp(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Exp(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.exp(in, copy));
  }
}
