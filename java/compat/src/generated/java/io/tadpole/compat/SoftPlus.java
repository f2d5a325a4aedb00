// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code log(1 + exp(x))}, for each element. */
public class SoftPlus extends TransformOp {
  /** Overwrites {@code x}. */
  public SoftPlus(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SoftPlus(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.softPlus(in, copy));
  }
}
