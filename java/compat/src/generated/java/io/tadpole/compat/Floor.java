// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the floor, for each element. */
public class Floor extends TransformOp {
  /** Overwrites {@code x}. */
  public Floor(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Floor(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.floor(in, copy));
  }
}
