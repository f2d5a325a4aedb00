package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** The greater of each element and a cutoff. */
public class RectifiedLinear extends ScalarOp {
  /** Overwrites {@code x}, with a cutoff of 0. */
  public RectifiedLinear(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}, with a cutoff of 0. */
  public RectifiedLinear(INDArray x, @Nullable INDArray z) {
    this(x, z, 0);
  }

  /** Overwrites {@code x}. */
  public RectifiedLinear(INDArray x, double cutoff) {
    this(x, x, cutoff);
  }

  /** Writes to {@code z}. */
  public RectifiedLinear(INDArray x, @Nullable INDArray z, double cutoff) {
    super(x, z, (in, copy) -> Transforms.max(in, cutoff, copy));
  }
}
