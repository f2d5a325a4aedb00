// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.Conv2DConfig;
import org.jspecify.annotations.Nullable;

/**
 * Computes the images to which each of such columns is added. It takes strides, padding, their size
 * and dilations.
 */
public class Col2Im extends DynamicCustomOp {
  /** Gives a new array. */
  public Col2Im(INDArray x, Conv2DConfig config) {
    super("col2im", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(Formulas.images(config, null));
  }

  /** Writes to the {@code outputs}, if they are given. */
  private Col2Im(INDArray[] inputArrays, INDArray @Nullable [] outputs, Conv2DConfig conv2DConfig) {
    super("col2im", inputArrays, outputs);
    addIArgument(Formulas.images(conv2DConfig, outputs));
  }

  /** Returns a new builder. */
  public static Col2ImBuilder builder() {
    return new Col2ImBuilder();
  }

  /** Collects the arguments of an op. */
  public static final class Col2ImBuilder {
    private INDArray[] inputArrays;
    private INDArray @Nullable [] outputs;
    private Conv2DConfig conv2DConfig;

    private Col2ImBuilder() {}

    /** Sets {@code inputArrays}, and returns this builder. */
    public Col2ImBuilder inputArrays(INDArray[] inputArrays) {
      this.inputArrays = inputArrays;
      return this;
    }

    /** Sets {@code outputs}, and returns this builder. */
    public Col2ImBuilder outputs(INDArray @Nullable [] outputs) {
      this.outputs = outputs;
      return this;
    }

    /** Sets {@code conv2DConfig}, and returns this builder. */
    public Col2ImBuilder conv2DConfig(Conv2DConfig conv2DConfig) {
      this.conv2DConfig = conv2DConfig;
      return this;
    }

    /** Returns a new op. */
    public Col2Im build() {
      return new Col2Im(inputArrays, outputs, conv2DConfig);
    }
  }
}
