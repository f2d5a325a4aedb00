// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the elements backwards along {@code dimensions}. */
public class Reverse extends DynamicCustomOp {
  /** Overwrites {@code x}. */
  public Reverse(INDArray x) {
    super("reverse", new INDArray[0], present(x));
    addInputArgument(x);
  }

  /** Gives a new array. */
  public Reverse(INDArray x, int... dimensions) {
    super("reverse", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
  }

  /** Writes to {@code z}. */
  public Reverse(INDArray x, @Nullable INDArray z, int... dimensions) {
    super("reverse", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
  }
}
