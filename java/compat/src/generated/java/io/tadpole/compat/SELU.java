// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code 1.0507 * (x > 0 ? x : 1.6733 * (exp(x) - 1))}, for each element. */
public class SELU extends TransformOp {
  /** Overwrites {@code x}. */
  public SELU(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SELU(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.nn().selu(in));
  }
}
