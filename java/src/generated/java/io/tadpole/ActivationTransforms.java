// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import java.util.Arrays;

/**
 * The activation functions of neural networks, and their derivatives. {@code NDNN} has more. Call
 * these through {@code Transforms}; this class only groups them.
 */
public abstract sealed class ActivationTransforms extends PairwiseTransforms
    permits TrigonometricTransforms {
  ActivationTransforms() {}

  /** Returns a new array of {@code x > 0 ? x : exp(x) - 1}, for each element. */
  public static INDArray elu(INDArray x) {
    return Engine.unary("elu", UnaryOp.ELU, x);
  }

  /**
   * Returns {@code x > 0 ? x : exp(x) - 1}, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray elu(INDArray x, boolean dup) {
    if (dup) {
      return elu(x);
    }
    return Engine.unary("elu", UnaryOp.ELU, x, x);
  }

  /** Returns a new array of {@code gradient} times the slope of {@code x > 0 ? x : exp(x) - 1}. */
  public static INDArray eluDerivative(INDArray x, INDArray gradient) {
    return GraphCalls.slope("eluDerivative", new Operation.Unary(UnaryOp.ELU), x, gradient);
  }

  /**
   * Returns {@code gradient} times the slope of {@code x > 0 ? x : exp(x) - 1}: in a new array if
   * {@code dup} is set, else in {@code x}.
   */
  public static INDArray eluDerivative(INDArray x, INDArray gradient, boolean dup) {
    if (dup) {
      return eluDerivative(x, gradient);
    }
    return GraphCalls.slopeInto("eluDerivative", new Operation.Unary(UnaryOp.ELU), x, gradient, x);
  }

  /** Returns a new array of {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element. */
  public static INDArray hardSigmoid(INDArray x) {
    return Engine.unary("hardSigmoid", UnaryOp.HARD_SIGMOID, x);
  }

  /**
   * Returns {@code min(max(0.2 * x + 0.5, 0), 1)}, for each element: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray hardSigmoid(INDArray x, boolean dup) {
    if (dup) {
      return hardSigmoid(x);
    }
    return Engine.unary("hardSigmoid", UnaryOp.HARD_SIGMOID, x, x);
  }

  /** Returns a new array of {@code min(max(x, -1), 1)}, for each element. */
  public static INDArray hardTanh(INDArray x) {
    return Engine.unary("hardTanh", UnaryOp.HARD_TANH, x);
  }

  /**
   * Returns {@code min(max(x, -1), 1)}, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray hardTanh(INDArray x, boolean dup) {
    if (dup) {
      return hardTanh(x);
    }
    return Engine.unary("hardTanh", UnaryOp.HARD_TANH, x, x);
  }

  /** Returns a new array of the slope of {@code min(max(x, -1), 1)}, at each element. */
  public static INDArray hardTanhDerivative(INDArray x) {
    return GraphCalls.slope("hardTanhDerivative", new Operation.Unary(UnaryOp.HARD_TANH), x, null);
  }

  /**
   * Returns the slope of {@code min(max(x, -1), 1)}, at each element: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray hardTanhDerivative(INDArray x, boolean dup) {
    if (dup) {
      return hardTanhDerivative(x);
    }
    return GraphCalls.slopeInto(
        "hardTanhDerivative", new Operation.Unary(UnaryOp.HARD_TANH), x, null, x);
  }

  /** Returns a new array of {@code x < 0 ? slope * x : x}, for each element. */
  public static INDArray leakyRelu(INDArray x, double slope) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, slope);
  }

  /**
   * Returns {@code x < 0 ? slope * x : x}, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray leakyRelu(INDArray x, double slope, boolean dup) {
    if (dup) {
      return leakyRelu(x, slope);
    }
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, slope, x);
  }

  /** Returns a new array of {@code x < 0 ? 0.01 * x : x}, for each element. */
  public static INDArray leakyRelu(INDArray x) {
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, 0.01);
  }

  /**
   * Returns {@code x < 0 ? 0.01 * x : x}, for each element: in a new array if {@code dup} is set,
   * else in {@code x}.
   */
  public static INDArray leakyRelu(INDArray x, boolean dup) {
    if (dup) {
      return leakyRelu(x);
    }
    return Engine.binary("leakyRelu", BinaryOp.LEAKY_RELU, x, 0.01, x);
  }

  /** Returns a new array of the slope of {@code x < 0 ? slope * x : x}, at each element. */
  public static INDArray leakyReluDerivative(INDArray x, double slope) {
    return GraphCalls.slope(
        "leakyReluDerivative",
        new Operation.WithNumber(BinaryOp.LEAKY_RELU, slope, false),
        x,
        null);
  }

  /**
   * Returns the slope of {@code x < 0 ? slope * x : x}, at each element: in a new array if {@code
   * dup} is set, else in {@code x}.
   */
  public static INDArray leakyReluDerivative(INDArray x, double slope, boolean dup) {
    if (dup) {
      return leakyReluDerivative(x, slope);
    }
    return GraphCalls.slopeInto(
        "leakyReluDerivative",
        new Operation.WithNumber(BinaryOp.LEAKY_RELU, slope, false),
        x,
        null,
        x);
  }

  /**
   * Returns a new array of the logarithm of the softmax along {@code dimension}. It is finite even
   * where the softmax underflows. {@code dimension} is -1.
   */
  public static INDArray logSoftmax(INDArray x) {
    return GraphCalls.compute("logSoftmax", new Operation.LogSoftmax(-1), Arrays.asList(x));
  }

  /**
   * Returns the logarithm of the softmax along {@code dimension}: in a new array if {@code dup} is
   * set, else in {@code x}. {@code dimension} is -1.
   */
  public static INDArray logSoftmax(INDArray x, boolean dup) {
    if (dup) {
      return logSoftmax(x);
    }
    return Engine.moved("logSoftmax", logSoftmax(x), x);
  }

  /**
   * Returns a new array of the logarithm of the softmax along {@code dimension}. It is finite even
   * where the softmax underflows.
   */
  public static INDArray logSoftmax(INDArray x, int dimension) {
    return GraphCalls.compute("logSoftmax", new Operation.LogSoftmax(dimension), Arrays.asList(x));
  }

  /** Returns a new array of {@code x * tanh(log(1 + exp(x)))}, for each element. */
  public static INDArray mish(INDArray x) {
    return Engine.unary("mish", UnaryOp.MISH, x);
  }

  /**
   * Returns {@code x * tanh(log(1 + exp(x)))}, for each element: in a new array if {@code dup} is
   * set, else in {@code x}.
   */
  public static INDArray mish(INDArray x, boolean dup) {
    if (dup) {
      return mish(x);
    }
    return Engine.unary("mish", UnaryOp.MISH, x, x);
  }

  /** Returns a new array of {@code max(x, 0)}, for each element. */
  public static INDArray relu(INDArray x) {
    return Engine.unary("relu", UnaryOp.RELU, x);
  }

  /**
   * Returns {@code max(x, 0)}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray relu(INDArray x, boolean dup) {
    if (dup) {
      return relu(x);
    }
    return Engine.unary("relu", UnaryOp.RELU, x, x);
  }

  /** Returns a new array of {@code min(max(x, 0), 6)}, for each element. */
  public static INDArray relu6(INDArray x) {
    return Engine.unary("relu6", UnaryOp.RELU6, x);
  }

  /**
   * Returns {@code min(max(x, 0), 6)}, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray relu6(INDArray x, boolean dup) {
    if (dup) {
      return relu6(x);
    }
    return Engine.unary("relu6", UnaryOp.RELU6, x, x);
  }

  /** Returns a new array of the logistic function, for each element. */
  public static INDArray sigmoid(INDArray x) {
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x);
  }

  /**
   * Returns the logistic function, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray sigmoid(INDArray x, boolean dup) {
    if (dup) {
      return sigmoid(x);
    }
    return Engine.unary("sigmoid", UnaryOp.SIGMOID, x, x);
  }

  /** Returns a new array of the slope of the logistic function, at each element. */
  public static INDArray sigmoidDerivative(INDArray x) {
    return GraphCalls.slope("sigmoidDerivative", new Operation.Unary(UnaryOp.SIGMOID), x, null);
  }

  /**
   * Returns the slope of the logistic function, at each element: in a new array if {@code dup} is
   * set, else in {@code x}.
   */
  public static INDArray sigmoidDerivative(INDArray x, boolean dup) {
    if (dup) {
      return sigmoidDerivative(x);
    }
    return GraphCalls.slopeInto(
        "sigmoidDerivative", new Operation.Unary(UnaryOp.SIGMOID), x, null, x);
  }

  /**
   * Returns a new array of {@code exp(x)} scaled to add up to 1 along {@code dimension}. {@code
   * dimension} is -1.
   */
  public static INDArray softmax(INDArray x) {
    return GraphCalls.compute("softmax", new Operation.Softmax(-1), Arrays.asList(x));
  }

  /**
   * Returns {@code exp(x)} scaled to add up to 1 along {@code dimension}: in a new array if {@code
   * dup} is set, else in {@code x}. {@code dimension} is -1.
   */
  public static INDArray softmax(INDArray x, boolean dup) {
    if (dup) {
      return softmax(x);
    }
    return Engine.moved("softmax", softmax(x), x);
  }

  /** Returns a new array of {@code exp(x)} scaled to add up to 1 along {@code dimension}. */
  public static INDArray softmax(INDArray x, int dimension) {
    return GraphCalls.compute("softmax", new Operation.Softmax(dimension), Arrays.asList(x));
  }

  /** Returns a new array of {@code log(1 + exp(x))}, for each element. */
  public static INDArray softPlus(INDArray x) {
    return Engine.unary("softPlus", UnaryOp.SOFTPLUS, x);
  }

  /**
   * Returns {@code log(1 + exp(x))}, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray softPlus(INDArray x, boolean dup) {
    if (dup) {
      return softPlus(x);
    }
    return Engine.unary("softPlus", UnaryOp.SOFTPLUS, x, x);
  }

  /** Returns a new array of {@code x / (1 + abs(x))}, for each element. */
  public static INDArray softsign(INDArray x) {
    return Engine.unary("softsign", UnaryOp.SOFTSIGN, x);
  }

  /**
   * Returns {@code x / (1 + abs(x))}, for each element: in a new array if {@code dup} is set, else
   * in {@code x}.
   */
  public static INDArray softsign(INDArray x, boolean dup) {
    if (dup) {
      return softsign(x);
    }
    return Engine.unary("softsign", UnaryOp.SOFTSIGN, x, x);
  }

  /** Returns a new array of the slope of {@code x / (1 + abs(x))}, at each element. */
  public static INDArray softsignDerivative(INDArray x) {
    return GraphCalls.slope("softsignDerivative", new Operation.Unary(UnaryOp.SOFTSIGN), x, null);
  }

  /**
   * Returns the slope of {@code x / (1 + abs(x))}, at each element: in a new array if {@code dup}
   * is set, else in {@code x}.
   */
  public static INDArray softsignDerivative(INDArray x, boolean dup) {
    if (dup) {
      return softsignDerivative(x);
    }
    return GraphCalls.slopeInto(
        "softsignDerivative", new Operation.Unary(UnaryOp.SOFTSIGN), x, null, x);
  }

  /** Returns a new array of {@code x > 0 ? 1 : 0}, for each element. */
  public static INDArray step(INDArray x) {
    return Engine.binary("step", BinaryOp.STEP, x, 0);
  }

  /**
   * Returns {@code x > 0 ? 1 : 0}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray step(INDArray x, boolean dup) {
    if (dup) {
      return step(x);
    }
    return Engine.binary("step", BinaryOp.STEP, x, 0, x);
  }

  /** Returns a new array of {@code x * (1 - x)}, for each element. */
  public static INDArray timesOneMinus(INDArray x) {
    return Engine.unary("timesOneMinus", UnaryOp.TIMES_ONE_MINUS, x);
  }

  /**
   * Returns {@code x * (1 - x)}, for each element: in a new array if {@code dup} is set, else in
   * {@code x}.
   */
  public static INDArray timesOneMinus(INDArray x, boolean dup) {
    if (dup) {
      return timesOneMinus(x);
    }
    return Engine.unary("timesOneMinus", UnaryOp.TIMES_ONE_MINUS, x, x);
  }
}
