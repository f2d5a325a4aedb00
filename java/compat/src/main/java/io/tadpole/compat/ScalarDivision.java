package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Divides each element by a number. */
public class ScalarDivision extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarDivision(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarDivision(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.div(value) : in.divi(value));
  }
}
