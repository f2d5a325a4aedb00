// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the error function, for each element. */
public class Erf extends TransformOp {
  /** Overwrites {@code x}. */
  public Erf(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Erf(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.erf(in, copy));
  }
}
