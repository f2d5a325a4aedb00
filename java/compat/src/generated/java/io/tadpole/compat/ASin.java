// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse sine, for each element. */
public class ASin extends TransformOp {
  /** Overwrites {@code x}. */
  public ASin(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ASin(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.asin(in, copy));
  }
}
