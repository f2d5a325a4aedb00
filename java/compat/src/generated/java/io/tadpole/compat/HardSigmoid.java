// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element. */
public class HardSigmoid extends TransformOp {
  /** Overwrites {@code x}. */
  public HardSigmoid(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public HardSigmoid(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.hardSigmoid(in, copy));
  }
}
