// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the elements with other axes: axis {@code i} is {@code dimensions[i]} of {@code x}. */
public class Permute extends DynamicCustomOp {
  /** Gives a new array. */
  public Permute(INDArray x, int... dimensions) {
    super("permute", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
  }

  /** Writes to {@code z}. */
  public Permute(INDArray x, @Nullable INDArray z, int... dimensions) {
    super("permute", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
  }
}
