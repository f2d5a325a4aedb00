package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The complementary error function of each element. */
public class Erfc extends TransformOp {
  /** Overwrites {@code x}. */
  public Erfc(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Erfc(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::erfc);
  }
}
