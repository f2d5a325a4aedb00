package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Divides a number by each element. */
public class ScalarReverseDivision extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarReverseDivision(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarReverseDivision(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.rdiv(value) : in.rdivi(value));
  }
}
