package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Subtracts a number from each element. */
public class ScalarSubtraction extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarSubtraction(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarSubtraction(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.sub(value) : in.subi(value));
  }
}
