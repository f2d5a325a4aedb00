// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * Computes the nearest whole number, for each element. Halves go away from zero. For NumPy's
 * answer, use {@code Np.round}: see "For NumPy users" in the manual.
 */
public class Round extends TransformOp {
  /** Overwrites {@code x}. */
  public Round(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Round(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.round(in, copy));
  }
}
