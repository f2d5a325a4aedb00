package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The logistic function of each element. */
public class Sigmoid extends TransformOp {
  /** Overwrites {@code x}. */
  public Sigmoid(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sigmoid(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::sigmoid);
  }
}
