package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The inverse cosine of each element. */
public class ACos extends TransformOp {
  /** Overwrites {@code x}. */
  public ACos(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ACos(INDArray x, @Nullable INDArray z) {
    super(x, z, Transforms::acos);
  }
}
