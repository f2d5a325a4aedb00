// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
public class SoftMax extends DynamicCustomOp {
  /** Overwrites {@code x}. {@code dimension} is -1. */
  public SoftMax(INDArray x) {
    this(x, x);
  }

  /** Gives a new array. */
  public SoftMax(INDArray x, int dimension) {
    this(x, null, dimension);
  }

  /** Writes to {@code z}. {@code dimension} is -1. */
  public SoftMax(INDArray x, @Nullable INDArray z) {
    this(x, z, -1);
  }

  /** Writes to {@code z}. */
  public SoftMax(INDArray x, @Nullable INDArray z, int dimension) {
    super("softmax", x, z, dimension);
  }
}
