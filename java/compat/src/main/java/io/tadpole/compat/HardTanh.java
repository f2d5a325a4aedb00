package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The hard tanh of each element. */
public class HardTanh extends TransformOp {
  /** Overwrites {@code x}. */
  public HardTanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public HardTanh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::hardTanh);
  }
}
