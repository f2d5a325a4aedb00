package io.tadpole.compat;

import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The activation functions by name. */
public enum Activation {
  /** {@link ActivationCube}. */
  CUBE,
  /** {@link ActivationELU}. */
  ELU,
  /** {@link ActivationHardSigmoid}. */
  HARDSIGMOID,
  /** {@link ActivationHardTanH}. */
  HARDTANH,
  /** {@link ActivationIdentity}. */
  IDENTITY,
  /** {@link ActivationLReLU}. */
  LEAKYRELU,
  /** {@link ActivationReLU}. */
  RELU,
  /** {@link ActivationReLU6}. */
  RELU6,
  /** {@link ActivationSigmoid}. */
  SIGMOID,
  /** {@link ActivationSoftmax}. */
  SOFTMAX,
  /** {@link ActivationSoftPlus}. */
  SOFTPLUS,
  /** {@link ActivationSoftSign}. */
  SOFTSIGN,
  /** {@link ActivationTanH}. */
  TANH,
  /** {@link ActivationRectifiedTanh}. */
  RECTIFIEDTANH,
  /** {@link ActivationSELU}. */
  SELU,
  /** {@link ActivationSwish}. */
  SWISH,
  /** {@link ActivationThresholdedReLU}. */
  THRESHOLDEDRELU,
  /** {@link ActivationGELU}. */
  GELU,
  /** {@link ActivationMish}. */
  MISH,
  /** {@link ActivationRationalTanh}. */
  RATIONALTANH;

  /** Returns the constant of this name, in any case. */
  public static Activation fromString(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  /** Returns the function, with its default parameters. */
  public IActivation getActivationFunction() {
    return switch (this) {
      case CUBE -> new ActivationCube();
      case ELU -> new ActivationELU();
      case HARDSIGMOID -> new ActivationHardSigmoid();
      case HARDTANH -> new ActivationHardTanH();
      case IDENTITY -> new ActivationIdentity();
      case LEAKYRELU -> new ActivationLReLU();
      case RELU -> new ActivationReLU();
      case RELU6 -> new ActivationReLU6();
      case SIGMOID -> new ActivationSigmoid();
      case SOFTMAX -> new ActivationSoftmax();
      case SOFTPLUS -> new ActivationSoftPlus();
      case SOFTSIGN -> new ActivationSoftSign();
      case TANH -> new ActivationTanH();
      case RECTIFIEDTANH -> new ActivationRectifiedTanh();
      case SELU -> new ActivationSELU();
      case SWISH -> new ActivationSwish();
      case THRESHOLDEDRELU -> new ActivationThresholdedReLU();
      case GELU -> new ActivationGELU();
      case MISH -> new ActivationMish();
      case RATIONALTANH -> new ActivationRationalTanh();
    };
  }

  /** Returns a new variable of the function of {@code x}. */
  public SDVariable asSameDiff(SameDiff graph, SDVariable x) {
    return asSameDiff(null, graph, x);
  }

  /** The same, called {@code name} unless that is null. */
  public SDVariable asSameDiff(@Nullable String name, SameDiff graph, SDVariable x) {
    return switch (this) {
      case CUBE -> graph.math().cube(name, x);
      case ELU -> graph.nn().elu(name, x);
      case HARDSIGMOID -> graph.nn().hardSigmoid(name, x);
      case HARDTANH -> graph.nn().hardTanh(name, x);
      case IDENTITY -> graph.identity(name, x);
      case LEAKYRELU -> graph.nn().leakyRelu(name, x, 0.01);
      case RELU -> graph.nn().relu(name, x, 0);
      case RELU6 -> graph.nn().relu6(name, x, 0);
      case SIGMOID -> graph.nn().sigmoid(name, x);
      case SOFTMAX -> graph.nn().softmax(name, x);
      case SOFTPLUS -> graph.nn().softplus(name, x);
      case SOFTSIGN -> graph.nn().softsign(name, x);
      case TANH -> graph.math().tanh(name, x);
      case RECTIFIEDTANH -> graph.math().rectifiedTanh(name, x);
      case SELU -> graph.nn().selu(name, x);
      case SWISH -> graph.nn().swish(name, x);
      case THRESHOLDEDRELU -> graph.where(name, x, graph.zerosLike(x), graph.gt(x, 1));
      case GELU -> graph.nn().gelu(name, x);
      case MISH -> graph.nn().mish(name, x);
      case RATIONALTANH -> graph.math().rationalTanh(name, x);
    };
  }
}
