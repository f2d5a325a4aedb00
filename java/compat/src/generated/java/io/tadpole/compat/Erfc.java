// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code 1 - erf(x)}, for each element. It is accurate for large values. */
public class Erfc extends TransformOp {
  /** Overwrites {@code x}. */
  public Erfc(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Erfc(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.erfc(in, copy));
  }
}
