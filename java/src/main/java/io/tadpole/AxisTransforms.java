package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LaneCalls;
import org.jspecify.annotations.Nullable;

/**
 * Functions along an axis. Call these through {@link Transforms}; this class only groups them.
 * Integers give the default floating-point type.
 */
public abstract sealed class AxisTransforms extends ElementaryTransforms permits MatrixTransforms {
  private static final double LAYER_NORM_EPSILON = 1e-5;

  AxisTransforms() {}

  /** Returns a new array of {@code exp(x)} scaled to add up to 1 over all elements. */
  public static INDArray softmaxAll(INDArray x) {
    return LaneCalls.softmax("softmaxAll", x, new int[0]);
  }

  /**
   * Returns a new array of {@code x} with mean 0 and variance 1 along {@code dimensions}, or over
   * all elements if there are none. 1e-5 is added to the variance.
   */
  public static INDArray layerNorm(INDArray x, int... dimensions) {
    return layerNorm(x, null, null, dimensions);
  }

  /** Returns a new array of {@code (x - mean) / sqrt(variance + 1e-5) * gain + bias}. */
  public static INDArray layerNorm(
      INDArray x, @Nullable INDArray gain, @Nullable INDArray bias, int... dimensions) {
    return layerNorm(x, LAYER_NORM_EPSILON, gain, bias, dimensions);
  }

  /**
   * Returns a new array of {@code (x - mean) / sqrt(variance + epsilon) * gain + bias}, with the
   * mean and the population variance taken along {@code dimensions}, or over all elements if there
   * are none. {@code gain} and {@code bias} broadcast to {@code x}, and may be null.
   */
  public static INDArray layerNorm(
      INDArray x,
      double epsilon,
      @Nullable INDArray gain,
      @Nullable INDArray bias,
      int... dimensions) {
    return LaneCalls.layerNorm("layerNorm", x, gain, bias, dimensions, epsilon);
  }

  /** Overwrites {@code x} with 1 at its first largest element and 0 elsewhere, and returns it. */
  public static INDArray isMax(INDArray x) {
    return isMax(x, x);
  }

  /** Returns a new array with 1 at the first largest element of {@code x} and 0 elsewhere. */
  public static INDArray isMax(INDArray x, DataType type) {
    return isMax(x, type, new int[0]);
  }

  /**
   * Returns a new array with 1 at the first largest element along {@code dimensions} and 0
   * elsewhere.
   */
  public static INDArray isMax(INDArray x, DataType type, int... dimensions) {
    return LaneCalls.isMax("isMax", x, dimensions, type);
  }

  /**
   * Overwrites {@code result} with 1 at the first largest element of {@code x} and 0 elsewhere, and
   * returns it.
   */
  public static INDArray isMax(INDArray x, INDArray result) {
    return Engine.moved("isMax", isMax(x, DataType.BOOL), result);
  }

  /**
   * Returns {@code x} reversed along every axis: a new array if {@code dup} is set, else {@code x}
   * overwritten.
   */
  public static INDArray reverse(INDArray x, boolean dup) {
    return Caller.as(
        "reverse", () -> dup ? Bridge.required("reverse", x).flip().dup() : Nd4j.reverse(x));
  }
}
