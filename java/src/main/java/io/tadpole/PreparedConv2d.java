package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.PreparedCalls;
import io.tadpole.internal.call.Spatial;
import io.tadpole.nn.Conv2DConfig;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A convolution whose weights are laid out once, for inference. See {@link NDCNN#prepareConv2d}. It
 * belongs to no scope, needs no closing, and may be used by many threads at once.
 *
 * <p>Wide 3 x 3 layers in FLOAT use Winograd's method, so their last digits differ from those of
 * {@link NDCNN#conv2d}, and an input that is not finite spoils outputs up to four pixels away.
 */
public final class PreparedConv2d {
  private final int[] window;
  private final long[] shape;
  private final INDArray panels;
  private final INDArray bias;

  PreparedConv2d(
      INDArray weights,
      @Nullable INDArray bias,
      Conv2DConfig config,
      List<INDArray> norm,
      double epsilon) {
    window = Spatial.window("prepareConv2d", config);
    shape = Bridge.required("prepareConv2d", weights).shape();
    List<INDArray> parts =
        PreparedCalls.prepareConvolution("prepareConv2d", window, weights, bias, norm, epsilon);
    panels = parts.get(0).detach();
    this.bias = parts.get(1).detach();
  }

  /** Returns a new array of the convolution of {@code x}, plus the bias. */
  public INDArray apply(INDArray x) {
    return run("apply", x, null, false);
  }

  /** Returns a new array of that plus {@code residual}, which has its shape. */
  public INDArray apply(INDArray x, INDArray residual) {
    return run("apply", x, Bridge.required("apply", residual), false);
  }

  /** Returns a new array of the positive part of {@link #apply(INDArray)}. */
  public INDArray applyRelu(INDArray x) {
    return run("applyRelu", x, null, true);
  }

  /** Returns a new array of the positive part of {@link #apply(INDArray, INDArray)}. */
  public INDArray applyRelu(INDArray x, INDArray residual) {
    return run("applyRelu", x, Bridge.required("applyRelu", residual), true);
  }

  private INDArray run(String op, INDArray x, @Nullable INDArray residual, boolean rectifies) {
    return PreparedCalls.convolve(op, window, shape, panels, bias, x, residual, rectifies);
  }
}
