package io.tadpole.weightinit;

/** Uniform values within {@code 1 / sqrt(fanIn)} of 0. */
public final class UniformInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public UniformInitScheme(char order, double fanIn) {
    super(order, true, 1 / Math.sqrt(fanIn));
  }
}
