// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x.mul(factor).add(y)}. */
public class Axpy extends TransformOp {
  /** Writes to {@code z}. */
  public Axpy(INDArray x, INDArray y, @Nullable INDArray z, double factor) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y, factor));
  }

  /** Writes to {@code z}. {@code length} plays no part. */
  public Axpy(INDArray x, INDArray y, @Nullable INDArray z, double factor, long length) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y, factor));
  }

  private static INDArray of(INDArray x, INDArray y, double factor) {
    return x.mul(factor).add(y);
  }
}
