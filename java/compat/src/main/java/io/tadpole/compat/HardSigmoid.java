package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The hard sigmoid of each element. */
public class HardSigmoid extends TransformOp {
  /** Overwrites {@code x}. */
  public HardSigmoid(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public HardSigmoid(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::hardSigmoid);
  }
}
