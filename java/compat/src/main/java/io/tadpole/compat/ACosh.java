package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse hyperbolic cosine of each element. */
public class ACosh extends TransformOp {
  /** Overwrites {@code x}. */
  public ACosh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ACosh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::acosh);
  }
}
