// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code Transforms.pow(x, y)}. */
public class PowPairwise extends TransformOp {
  /** Writes to {@code z}. */
  public PowPairwise(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Transforms.pow(x, y);
  }
}
