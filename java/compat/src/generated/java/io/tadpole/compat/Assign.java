// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the values of {@code y}, broadcast to the shape of {@code x} and in its type. */
public class Assign extends DynamicCustomOp {
  /** Writes to {@code z}. */
  public Assign(INDArray y, INDArray z) {
    super("assign", new INDArray[0], present(z));
    addInputArgument(z);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public Assign(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("assign", inputs, outputs);
  }
}
