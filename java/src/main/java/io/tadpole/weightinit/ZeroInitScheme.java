package io.tadpole.weightinit;

import io.tadpole.Nd4j;

/** Zeros. */
public final class ZeroInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for c-order arrays. */
  public ZeroInitScheme() {
    this('c');
  }

  /** Makes a scheme for arrays in {@code order}. */
  public ZeroInitScheme(char order) {
    super(order, Nd4j::zeros);
  }
}
