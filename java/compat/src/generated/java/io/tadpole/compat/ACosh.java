// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse hyperbolic cosine, for each element. */
public class ACosh extends TransformOp {
  /** Overwrites {@code x}. */
  public ACosh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ACosh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.acosh(in, copy));
  }
}
