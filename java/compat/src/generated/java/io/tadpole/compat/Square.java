// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes the square, for each element. */
public class Square extends TransformOp {
  /** Overwrites {@code x}. */
  public Square(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Square(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.math().square(in));
  }
}
