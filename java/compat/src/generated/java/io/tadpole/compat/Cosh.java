// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the hyperbolic cosine, for each element. */
public class Cosh extends TransformOp {
  /** Overwrites {@code x}. */
  public Cosh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Cosh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.cosh(in, copy));
  }
}
