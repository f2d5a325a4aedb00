// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/**
 * Computes the larger of {@code x} and {@code cutoff}, or NaN if either is, for each element. A
 * tie's gradient goes to {@code cutoff}.
 */
public class RectifiedLinear extends ScalarOp {
  /** Overwrites {@code x}. {@code cutoff} is 0. */
  public RectifiedLinear(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. {@code cutoff} is 0. */
  public RectifiedLinear(INDArray x, @Nullable INDArray z) {
    this(x, z, 0);
  }

  /** Overwrites {@code x}. */
  public RectifiedLinear(INDArray x, double cutoff) {
    this(x, x, cutoff);
  }

  /** Writes to {@code z}. */
  public RectifiedLinear(INDArray x, @Nullable INDArray z, double cutoff) {
    super(x, z, (in, copy) -> Transforms.max(in, cutoff, copy));
  }
}
