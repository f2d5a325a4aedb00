// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} less its mean, over its deviation, along {@code dimensions}. Equal values give
 * zeros.
 */
public class Standardize extends DynamicCustomOp {
  /** Gives a new array. */
  public Standardize(INDArray x, int... dimensions) {
    super("standardize", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
  }

  /** Writes to {@code z}. */
  public Standardize(INDArray x, @Nullable INDArray z, int... dimensions) {
    super("standardize", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dimensions);
  }
}
