package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Adds a number to each element. */
public class ScalarAdd extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarAdd(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarAdd(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.add(value) : in.addi(value));
  }
}
