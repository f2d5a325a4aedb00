package io.tadpole.nn;

/** The function of an LSTM's gate. */
public enum LSTMActivations {
  /** The hyperbolic tangent. */
  TANH,
  /** {@code max(x, 0)}. */
  RELU,
  /** The logistic function. */
  SIGMOID,
  /** Refused: it needs a coefficient, for which ND4J has no setting. */
  AFFINE,
  /** Refused: it needs a coefficient, for which ND4J has no setting. */
  LEAKY_RELU,
  /** Refused: it needs a coefficient, for which ND4J has no setting. */
  THRESHHOLD_RELU,
  /** Refused: it needs a coefficient, for which ND4J has no setting. */
  SCALED_TAHN,
  /** {@code 0.2 x + 0.5}, limited to 0 and 1. */
  HARD_SIGMOID,
  /** Refused: it needs a coefficient, for which ND4J has no setting. */
  ELU,
  /** {@code x / (1 + |x|)}. */
  SOFTSIGN,
  /** {@code log(1 + exp(x))}. */
  SOFTPLUS
}
