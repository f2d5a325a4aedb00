package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The absolute value of each element. */
public class Abs extends TransformOp {
  /** Overwrites {@code x}. */
  public Abs(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Abs(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::abs);
  }
}
