package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Gives 1 for each element above a cutoff, and 0 for the rest. */
public class Step extends ScalarOp {
  /** Overwrites {@code x}, with a cutoff of 0. */
  public Step(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}, with a cutoff of 0. */
  public Step(INDArray x, @Nullable INDArray z) {
    this(x, z, 0);
  }

  /** Overwrites {@code x}. */
  public Step(INDArray x, double cutoff) {
    this(x, x, cutoff);
  }

  /** Writes to {@code z}. */
  public Step(INDArray x, @Nullable INDArray z, double cutoff) {
    super(x, z, (in, copy) -> Nd4j.math().step(in, cutoff));
  }
}
