package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** The logarithm of the softmax along one axis. */
public class LogSoftMax extends DynamicCustomOp {
  /** Overwrites {@code x}, along the last axis. */
  public LogSoftMax(INDArray x) {
    this(x, x);
  }

  /** Gives a new array. */
  public LogSoftMax(INDArray x, int dimension) {
    super("log_softmax", x, null, dimension);
  }

  /** Writes to {@code z}, along the last axis. */
  public LogSoftMax(INDArray x, @Nullable INDArray z) {
    super("log_softmax", x, z, -1);
  }
}
