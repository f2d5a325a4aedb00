// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the element of {@code x} or of {@code y} that is nearer to zero. */
public class PairwiseAMin extends TransformOp {
  /** Writes to {@code z}. */
  public PairwiseAMin(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Formulas.along(Broadcast::amin, x, y);
  }
}
