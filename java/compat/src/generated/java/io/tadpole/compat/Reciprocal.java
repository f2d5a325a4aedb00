// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code 1 / x}, for each element. */
public class Reciprocal extends TransformOp {
  /** Overwrites {@code x}. */
  public Reciprocal(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Reciprocal(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.math().reciprocal(in));
  }
}
