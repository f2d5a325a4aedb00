// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the negation, for each element. */
public class Negative extends TransformOp {
  /** Overwrites {@code x}. */
  public Negative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Negative(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.neg(in, copy));
  }
}
