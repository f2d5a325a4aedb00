package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The sign of each element. */
public class Sign extends TransformOp {
  /** Overwrites {@code x}. */
  public Sign(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sign(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::sign);
  }
}
