package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Multiplies each negative element by a slope. */
public class LeakyReLU extends ScalarOp {
  /** Overwrites {@code x}, with a slope of 0.01. */
  public LeakyReLU(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}, with a slope of 0.01. */
  public LeakyReLU(INDArray x, @Nullable INDArray z) {
    this(x, z, 0.01);
  }

  /** Overwrites {@code x}. */
  public LeakyReLU(INDArray x, double slope) {
    this(x, x, slope);
  }

  /** Writes to {@code z}. */
  public LeakyReLU(INDArray x, @Nullable INDArray z, double slope) {
    super(x, z, (in, copy) -> Transforms.leakyRelu(in, slope, copy));
  }
}
