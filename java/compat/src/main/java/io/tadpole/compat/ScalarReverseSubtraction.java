package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Subtracts each element from a number. */
public class ScalarReverseSubtraction extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarReverseSubtraction(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarReverseSubtraction(
      INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> copy ? in.rsub(value) : in.rsubi(value));
  }
}
