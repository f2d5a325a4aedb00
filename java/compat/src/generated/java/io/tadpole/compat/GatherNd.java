// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the parts of {@code x} whose leading indices lie along the last axis of {@code
 * coordinates}.
 */
public class GatherNd extends DynamicCustomOp {
  /** Gives a new array. */
  public GatherNd(INDArray x, INDArray coordinates) {
    super("gather_nd", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(coordinates);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public GatherNd(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("gather_nd", inputs, outputs);
  }
}
