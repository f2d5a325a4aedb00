package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse hyperbolic sine of each element. */
public class ASinh extends TransformOp {
  /** Overwrites {@code x}. */
  public ASinh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ASinh(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::asinh);
  }
}
