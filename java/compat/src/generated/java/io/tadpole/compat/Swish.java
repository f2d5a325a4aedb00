// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code x * sigmoid(x)}, for each element. */
public class Swish extends TransformOp {
  /** Overwrites {@code x}. */
  public Swish(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Swish(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.nn().swish(in));
  }
}
