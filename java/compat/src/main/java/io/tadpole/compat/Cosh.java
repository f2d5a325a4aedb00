package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The hyperbolic cosine of each element. */
public class Cosh extends TransformOp {
  /** Overwrites {@code x}. */
  public Cosh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Cosh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::cosh);
  }
}
