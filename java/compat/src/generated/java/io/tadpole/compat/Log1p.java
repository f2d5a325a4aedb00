// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code log(1 + x)}, for each element. It is accurate near zero. */
public class Log1p extends TransformOp {
  /** Overwrites {@code x}. */
  public Log1p(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Log1p(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.log1p(in, copy));
  }
}
