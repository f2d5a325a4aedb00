package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The floor of each element. */
public class Floor extends TransformOp {
  /** Overwrites {@code x}. */
  public Floor(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Floor(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::floor);
  }
}
