// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the cosine, for each element. */
public class Cos extends TransformOp {
  /** Overwrites {@code x}. */
  public Cos(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Cos(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.cos(in, copy));
  }
}
