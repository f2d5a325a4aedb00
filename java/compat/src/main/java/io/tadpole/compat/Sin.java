package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The sine of each element. */
public class Sin extends TransformOp {
  /** Overwrites {@code x}. */
  public Sin(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sin(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::sin);
  }
}
