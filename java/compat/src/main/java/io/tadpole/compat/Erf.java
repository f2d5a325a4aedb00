package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The error function of each element. */
public class Erf extends TransformOp {
  /** Overwrites {@code x}. */
  public Erf(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Erf(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::erf);
  }
}
