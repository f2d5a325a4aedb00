package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The natural logarithm of each element. */
public class Log extends TransformOp {
  /** Overwrites {@code x}. */
  public Log(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Log(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::log);
  }
}
