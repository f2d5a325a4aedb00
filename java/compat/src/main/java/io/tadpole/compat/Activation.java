package io.tadpole.compat;

import java.util.Locale;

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
  MISH;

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
    };
  }
}
