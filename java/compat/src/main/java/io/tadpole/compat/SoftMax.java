package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** The softmax along one axis. */
public class SoftMax extends DynamicCustomOp {
  /** Overwrites {@code x}, along the last axis. */
  public SoftMax(INDArray x) {
    this(x, x);
  }

  /** Gives a new array. */
  public SoftMax(INDArray x, int dimension) {
    this(x, null, dimension);
  }

  /** Writes to {@code z}, along the last axis. */
  public SoftMax(INDArray x, @Nullable INDArray z) {
    this(x, z, -1);
  }

  /** Writes to {@code z}. */
  public SoftMax(INDArray x, @Nullable INDArray z, int dimension) {
    super("softmax", x, z, dimension);
  }
}
