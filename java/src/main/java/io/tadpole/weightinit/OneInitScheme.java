package io.tadpole.weightinit;

import io.tadpole.Nd4j;

/** Ones. */
public final class OneInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public OneInitScheme(char order) {
    super(order, Nd4j::ones);
  }
}
