// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Broadcast;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the element of {@code x} or of {@code y} that is further from zero. */
public class PairwiseAMax extends TransformOp {
  /** Writes to {@code z}. */
  public PairwiseAMax(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Formulas.along(Broadcast::amax, x, y);
  }
}
