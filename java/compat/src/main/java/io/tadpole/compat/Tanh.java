package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The hyperbolic tangent of each element. */
public class Tanh extends TransformOp {
  /** Overwrites {@code x}. */
  public Tanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Tanh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::tanh);
  }
}
