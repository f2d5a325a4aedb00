// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv2DConfig;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

  /** Writes to the {@code outputs}, if they are given. */
  private Im2col(INDArray[] inputArrays, INDArray @Nullable [] outputs, Conv2DConfig conv2DConfig) {
    super("im2col", inputArrays, outputs);
    addIArgument(Arrays.copyOf(conv2DConfig.toArguments(), 9));
  }

  /** Returns a new builder. */
  public static Im2colBuilder builder() {
    return new Im2colBuilder();
  }

  /** Collects the arguments of an op. */
  public static final class Im2colBuilder {
    private INDArray[] inputArrays;
    private INDArray @Nullable [] outputs;
    private Conv2DConfig conv2DConfig;

    private Im2colBuilder() {}

    /** Sets {@code inputArrays}, and returns this builder. */
    public Im2colBuilder inputArrays(INDArray[] inputArrays) {
      this.inputArrays = inputArrays;
      return this;
    }

    /** Sets {@code outputs}, and returns this builder. */
    public Im2colBuilder outputs(INDArray @Nullable [] outputs) {
      this.outputs = outputs;
      return this;
    }

    /** Sets {@code conv2DConfig}, and returns this builder. */
    public Im2colBuilder conv2DConfig(Conv2DConfig conv2DConfig) {
      this.conv2DConfig = conv2DConfig;
      return this;
    }

    /** Returns a new op. */
    public Im2col build() {
      return new Im2col(inputArrays, outputs, conv2DConfig);
    }
  }
}
