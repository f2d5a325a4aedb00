// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} repeated along each axis, as often as {@code counts} say. They are matched to
 * the axes from the last.
 */
public class Tile extends DynamicCustomOp {
  /** Gives a new array. */
  public Tile(INDArray x, int... counts) {
    super("tile", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(counts);
  }

  /** Gives a new array. */
  public Tile(INDArray x, INDArray repeats) {
    super("tile", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(repeats);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public Tile(INDArray[] inputs, INDArray @Nullable [] outputs, int... counts) {
    super("tile", inputs, outputs);
    addIArgument(counts);
  }
}
