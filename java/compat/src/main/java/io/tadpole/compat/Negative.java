package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The negative of each element. */
public class Negative extends TransformOp {
  /** Overwrites {@code x}. */
  public Negative(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Negative(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::neg);
  }
}
