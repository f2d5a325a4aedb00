package io.tadpole.nn;

/** The function that a linear layer applies to each of its outputs. */
public enum FusedActivation {
  /** None. */
  NONE,
  /** The positive part. */
  RELU,
  /** The exact GELU: {@code x} times the normal distribution's probability below it. */
  GELU,
  /** {@code x * sigmoid(x)}, which ND4J calls swish. */
  SILU,
  /** The hyperbolic tangent. */
  TANH
}
