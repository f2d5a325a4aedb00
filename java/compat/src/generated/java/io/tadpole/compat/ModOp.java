// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the remainder of {@code x / y}, for each element. As in ND4J it has the sign of {@code
 * x} for integers, and that of {@code y} for floats.
 */
public class ModOp extends DynamicCustomOp {
  /** Gives a new array. */
  public ModOp(INDArray x, INDArray y) {
    super("mod", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public ModOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("mod", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public ModOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("mod", inputs, outputs);
  }
}
