// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes the inverse cosine, for each element. */
public class ACos extends TransformOp {
  /** Overwrites {@code x}. */
  public ACos(INDArray x) {
    this(x, x);
  }

  /** Writes to {@code z}. */
  public ACos(INDArray x, @Nullable INDArray z) {
    super(x, z, (in, copy) -> Transforms.acos(in, copy));
  }
}
