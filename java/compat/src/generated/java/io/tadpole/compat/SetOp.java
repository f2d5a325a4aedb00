// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the values of {@code y}, in the type and the shape of {@code x}. */
public class SetOp extends TransformOp {
  /** Writes to {@code z}. */
  public SetOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return x.ulike().assign(y);
  }
}
