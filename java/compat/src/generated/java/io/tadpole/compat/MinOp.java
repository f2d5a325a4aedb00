// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the smaller of {@code x} and {@code y}, or NaN if either is, for each element. A tie's
 * gradient goes to {@code y}. An integer array keeps its type beside a floating-point one only if
 * that changes no result.
 */
public class MinOp extends DynamicCustomOp {
  /** Gives a new array. */
  public MinOp(INDArray x, INDArray y) {
    super("minimum", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to {@code z}. */
  public MinOp(INDArray x, INDArray y, @Nullable INDArray z) {
    super("minimum", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public MinOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("minimum", inputs, outputs);
  }
}
