// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the logistic function, for each element. */
public class Sigmoid extends TransformOp {
  /** Overwrites {@code x}. */
  public Sigmoid(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public Sigmoid(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.sigmoid(in, copy));
  }
}
