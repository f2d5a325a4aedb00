package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse sine of each element. */
public class ASin extends TransformOp {
  /** Overwrites {@code x}. */
  public ASin(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ASin(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::asin);
  }
}
