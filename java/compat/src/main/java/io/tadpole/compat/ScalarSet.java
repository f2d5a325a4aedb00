package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Sets every element to a number. */
public class ScalarSet extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarSet(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarSet(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> (copy ? in.ulike() : in).assign(value));
  }
}
