package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse hyperbolic tangent of each element. */
public class ATanh extends TransformOp {
  /** Overwrites {@code x}. */
  public ATanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ATanh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::atanh);
  }
}
