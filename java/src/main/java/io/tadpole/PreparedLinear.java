package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Layer;
import io.tadpole.internal.call.PreparedCalls;
import io.tadpole.nn.FusedActivation;
import org.jspecify.annotations.Nullable;

/**
 * A linear layer whose weights are laid out once, for inference. See {@link NDNN#prepareLinear} and
 * {@link NDNN#quantizeLinear}. It belongs to no scope, needs no closing, and may be used by many
 * threads at once.
 *
 * <p>The last axis of an input is the layer's inputs. A result has the input's floating-point type.
 */
public final class PreparedLinear {
  private final Layer layer;
  private final long outputs;

  PreparedLinear(String op, INDArray weights, @Nullable INDArray bias, boolean quantizes) {
    long[] shape = Bridge.required(op, weights).shape();
    Layer made = PreparedCalls.prepareLinear(op, weights, bias, quantizes);
    layer = new Layer(made.panels().detach(), made.affine().detach());
    outputs = shape[1];
  }

  /** Returns a new array of {@code x W + b}. */
  public INDArray apply(INDArray x) {
    return run("apply", x, FusedActivation.NONE, null, false);
  }

  /** Returns a new array of the {@code activation} of that. */
  public INDArray apply(INDArray x, FusedActivation activation) {
    return run("apply", x, activation, null, false);
  }

  /** Returns a new array of {@code x W + b + residual}. The residual has the result's shape. */
  public INDArray apply(INDArray x, INDArray residual) {
    return run("apply", x, FusedActivation.NONE, Bridge.required("apply", residual), false);
  }

  /** Returns a new array of {@code silu(x W + b) * up}, where {@code up} has the result's shape. */
  public INDArray applyGate(INDArray x, INDArray up) {
    return run("applyGate", x, FusedActivation.SILU, Bridge.required("applyGate", up), true);
  }

  private INDArray run(
      String op, INDArray x, FusedActivation activation, @Nullable INDArray other, boolean gates) {
    return PreparedCalls.linear(op, layer, outputs, x, activation, other, gates);
  }
}
