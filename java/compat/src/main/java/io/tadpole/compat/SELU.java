package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** The scaled exponential linear unit of each element. */
public class SELU extends TransformOp {
  /** Overwrites {@code x}. */
  public SELU(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public SELU(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.nn().selu(in));
  }
}
