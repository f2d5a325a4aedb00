// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the hyperbolic tangent, for each element. */
public class Tanh extends TransformOp {
  /** Overwrites {@code x}. */
  public Tanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Tanh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.tanh(in, copy));
  }
}
