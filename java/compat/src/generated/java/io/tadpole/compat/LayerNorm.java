// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} standardised along {@code dimensions}, times {@code gain}, plus {@code bias}.
 * Those lie along axis 1 if {@code channelsFirst} is set, else along the last.
 */
public class LayerNorm extends DynamicCustomOp {
  /** Gives a new array. */
  public LayerNorm(INDArray x, INDArray gain, boolean channelsFirst, int... dimensions) {
    super("layer_norm", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(gain);
    addIArgument(dimensions);
    addBArgument(channelsFirst);
  }

  /** Writes to {@code z}. */
  public LayerNorm(
      INDArray x, INDArray gain, @Nullable INDArray z, boolean channelsFirst, int... dimensions) {
    super("layer_norm", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gain);
    addIArgument(dimensions);
    addBArgument(channelsFirst);
  }

  /** Writes to {@code z}. */
  public LayerNorm(
      INDArray x,
      INDArray gain,
      @Nullable INDArray bias,
      @Nullable INDArray z,
      boolean channelsFirst,
      int... dimensions) {
    super("layer_norm", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(gain);
    addInputArgument(present(bias));
    addIArgument(dimensions);
    addBArgument(channelsFirst);
  }
}
