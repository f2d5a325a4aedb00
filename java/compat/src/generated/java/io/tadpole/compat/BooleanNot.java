// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.not(x)}. */
public class BooleanNot extends TransformOp {
  /** Overwrites {@code x}. */
  public BooleanNot(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public BooleanNot(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Transforms.not(x);
  }
}
