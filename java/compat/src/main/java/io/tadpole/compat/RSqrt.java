package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** The reciprocal square root of each element. */
public class RSqrt extends TransformOp {
  /** Overwrites {@code x}. */
  public RSqrt(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public RSqrt(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.math().rsqrt(in));
  }
}
