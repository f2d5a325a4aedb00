// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the ceiling, for each element. */
public class Ceil extends TransformOp {
  /** Overwrites {@code x}. */
  public Ceil(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Ceil(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.ceil(in, copy));
  }
}
