package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The greater of each element and a number. */
public class ScalarMax extends ScalarOp {
  /** Overwrites {@code x}. */
  public ScalarMax(INDArray x, Number value) {
    this(x, null, x, value);
  }

  /** Writes to {@code z}. As in ND4J, {@code y} plays no part. */
  public ScalarMax(INDArray x, @Nullable INDArray y, @Nullable INDArray z, Number value) {
    super(x, z, (in, copy) -> Transforms.max(in, value.doubleValue(), copy));
  }
}
