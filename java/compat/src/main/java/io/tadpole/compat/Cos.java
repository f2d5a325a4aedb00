package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The cosine of each element. */
public class Cos extends TransformOp {
  /** Overwrites {@code x}. */
  public Cos(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Cos(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::cos);
  }
}
