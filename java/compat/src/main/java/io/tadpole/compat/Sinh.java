package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The hyperbolic sine of each element. */
public class Sinh extends TransformOp {
  /** Overwrites {@code x}. */
  public Sinh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sinh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::sinh);
  }
}
