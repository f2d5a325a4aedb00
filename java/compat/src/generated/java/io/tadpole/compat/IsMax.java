// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes 1 for the first largest element along {@code dimensions}, or of all, and 0 elsewhere.
 */
public class IsMax extends DynamicCustomOp {
  /** Gives a new array. */
  public IsMax(INDArray x, int... dimensions) {
    super("ismax", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
    addDArgument(DataType.BOOL);
  }

  /** Writes to {@code z}. {@code dataType} is {@code x.dataType()}. */
  public IsMax(INDArray x, @Nullable INDArray z, int... dimensions) {
    super("ismax", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
  }
}
