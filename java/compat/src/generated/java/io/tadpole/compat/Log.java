// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the natural logarithm, for each element. */
public class Log extends TransformOp {
  /** Overwrites {@code x}. */
  public Log(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Log(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.log(in, copy));
  }
}
