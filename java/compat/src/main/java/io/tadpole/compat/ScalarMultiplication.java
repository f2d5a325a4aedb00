package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Multiplies each element by a number. */
public class ScalarMultiplication extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarMultiplication(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarMultiplication(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.mul(value) : in.muli(value));
  }
}
