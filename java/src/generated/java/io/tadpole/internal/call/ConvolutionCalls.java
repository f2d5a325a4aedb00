// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Convolutions whose weights are prepared once. A {@code window} is that of the op {@code Conv2d}.
 */
public final class ConvolutionCalls {
  private static final int TABLE = 3 << 16;

  private ConvolutionCalls() {}

  /**
   * The packed weights and the bias. {@code norm} is empty, or the mean, variance, gamma and beta
   * to fold into them.
   */
  public static List<INDArray> prepare(
      String op,
      int[] window,
      INDArray weights,
      @Nullable INDArray bias,
      List<INDArray> norm,
      double epsilon) {
    try (Call call = Call.begin(op)) {
      call.integers(window);
      call.array(weights);
      if (bias == null) {
        call.none();
      } else {
        call.array(bias);
      }
      for (var normItem : call.list(norm)) {
        call.array(normItem);
      }
      call.real(epsilon);
      Reply reply = call.run(TABLE | 0);
      return reply.list(() -> reply.array());
    }
  }

  /**
   * The convolution with those, from weights of the shape {@code weights}, plus {@code residual},
   * and perhaps rectified.
   */
  public static INDArray apply(
      String op,
      int[] window,
      long[] weights,
      INDArray panels,
      INDArray bias,
      INDArray x,
      @Nullable INDArray residual,
      boolean rectifies) {
    try (Call call = Call.begin(op)) {
      call.integers(window);
      call.integers(weights);
      call.array(panels);
      call.array(bias);
      call.array(x);
      if (residual == null) {
        call.none();
      } else {
        call.array(residual);
      }
      call.flag(rectifies);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }
}
