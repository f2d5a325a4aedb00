package io.tadpole.weightinit;

/** Uniform values within {@code 3 / sqrt(fanIn)} of 0. */
public final class LecunUniformInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public LecunUniformInitScheme(char order, double fanIn) {
    super(order, true, 3 / Math.sqrt(fanIn));
  }
}
