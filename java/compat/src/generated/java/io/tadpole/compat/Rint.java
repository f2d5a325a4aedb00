// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.numpy.Np;
import org.jspecify.annotations.Nullable;

/** Computes {@code Np.rint(x)}. */
public class Rint extends TransformOp {
  /** Overwrites {@code x}. */
  public Rint(INDArray x) {
    super(x, null, x,
        (itsX, itsCopy) -> of(itsX));
  }

  /** Writes to {@code z}. */
  public Rint(INDArray x, @Nullable INDArray z) {
    super(x, null, z,
        (itsX, itsCopy) -> of(itsX));
  }

  private static INDArray of(INDArray x) {
    return Np.rint(x);
  }
}
