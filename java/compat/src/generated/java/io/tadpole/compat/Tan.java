// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the tangent, for each element. */
public class Tan extends TransformOp {
  /** Overwrites {@code x}. */
  public Tan(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Tan(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.tan(in, copy));
  }
}
