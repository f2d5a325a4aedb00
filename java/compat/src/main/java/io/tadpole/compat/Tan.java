package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The tangent of each element. */
public class Tan extends TransformOp {
  /** Overwrites {@code x}. */
  public Tan(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Tan(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::tan);
  }
}
