// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the logarithm of the softmax along {@code dimension}. It is finite even where the
 * softmax underflows.
 */
public class LogSoftMax extends DynamicCustomOp {
  /** Overwrites {@code x}. {@code dimension} is -1. */
  public LogSoftMax(INDArray x) {
    this(x, x);
  }

  /** Gives a new array. */
  public LogSoftMax(INDArray x, int dimension) {
    this(x, null, dimension);
  }

  /** Writes to {@code z}. {@code dimension} is -1. */
  public LogSoftMax(INDArray x, @Nullable INDArray z) {
    this(x, z, -1);
  }

  /** Writes to {@code z}. */
  public LogSoftMax(INDArray x, @Nullable INDArray z, int dimension) {
    super("log_softmax", x, z, dimension);
  }
}
