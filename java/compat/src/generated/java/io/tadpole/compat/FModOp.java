// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code Nd4j.math().truncMod(x, y)}. */
public class FModOp extends TransformOp {
  /** Writes to {@code z}. */
  public FModOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Nd4j.math().truncMod(x, y);
  }
}
