// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code x < 0 ? slope * x : x}, for each element. */
public class LeakyReLU extends ScalarOp {
  /** Overwrites {@code x}. {@code slope} is 0.01. */
  public LeakyReLU(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. {@code slope} is 0.01. */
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
