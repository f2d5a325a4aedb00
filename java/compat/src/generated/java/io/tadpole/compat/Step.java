// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes {@code x > cutoff ? 1 : 0}, for each element. */
public class Step extends ScalarOp {
  /** Overwrites {@code x}. {@code cutoff} is 0. */
  public Step(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. {@code cutoff} is 0. */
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
