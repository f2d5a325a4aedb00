// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv2DConfig;
import java.util.Arrays;

/**
 * Computes what a window sees of NCHW images: {@code [batch, channels, window height, window width,
 * rows, columns]}.
 */
public class Im2col extends DynamicCustomOp {
  /** Gives a new array. */
  public Im2col(INDArray x, Conv2DConfig config) {
    super("im2col", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(Arrays.copyOf(config.toArguments(), 9));
  }
}
