package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse tangent of each element. */
public class ATan extends TransformOp {
  /** Overwrites {@code x}. */
  public ATan(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ATan(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::atan);
  }
}
