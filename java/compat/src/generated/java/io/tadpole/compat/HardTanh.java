// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes {@code min(max(x, -1), 1)}, for each element. */
public class HardTanh extends TransformOp {
  /** Overwrites {@code x}. */
  public HardTanh(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public HardTanh(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.hardTanh(in, copy));
  }
}
