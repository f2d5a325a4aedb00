// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x * sigmoid(1.702 * x)}, for each element. This approximates the exact GELU: see
 * "For NumPy users" in the manual.
 */
public class GELU extends TransformOp {
  /** Overwrites {@code x}. */
  public GELU(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public GELU(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Nd4j.nn().gelu(in));
  }
}
