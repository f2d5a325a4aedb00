// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import io.tadpole.nn.FusedActivation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Layers whose weights are prepared once. A {@code window} is that of the op {@code Conv2d}. */
public final class PreparedCalls {
  private static final int TABLE = 9 << 16;

  private PreparedCalls() {}

  /**
   * The packed weights and the bias. {@code norm} is empty, or the mean, variance, gamma and beta
   * to fold into them.
   */
  public static List<INDArray> prepareConvolution(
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
  public static INDArray convolve(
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

  /** A linear layer, in the type of its weights or else in 8 bits. */
  public static Layer prepareLinear(
      String op, INDArray weights, @Nullable INDArray bias, boolean quantises) {
    try (Call call = Call.begin(op)) {
      call.array(weights);
      if (bias == null) {
        call.none();
      } else {
        call.array(bias);
      }
      call.flag(quantises);
      Reply reply = call.run(TABLE | 2);
      return Layer.read(reply.record());
    }
  }

  /** That layer's activation, plus {@code other}, or times it if that {@code gates}. */
  public static INDArray linear(
      String op,
      Layer layer,
      long outputs,
      INDArray x,
      FusedActivation activation,
      @Nullable INDArray other,
      boolean gates) {
    try (Call call = Call.begin(op)) {
      call.record(layer).write(call);
      call.integer(outputs);
      call.array(x);
      call.row(activation);
      if (other == null) {
        call.none();
      } else {
        call.array(other);
      }
      call.flag(gates);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }
}
