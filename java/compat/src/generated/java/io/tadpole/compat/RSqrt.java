// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes one over the square root, for each element. */
public class RSqrt extends TransformOp {
  /** Overwrites {@code x}. */
  public RSqrt(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public RSqrt(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.math().rsqrt(in));
  }
}
