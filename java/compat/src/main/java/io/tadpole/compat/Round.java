package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The nearest integer of each element. */
public class Round extends TransformOp {
  /** Overwrites {@code x}. */
  public Round(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Round(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::round);
  }
}
