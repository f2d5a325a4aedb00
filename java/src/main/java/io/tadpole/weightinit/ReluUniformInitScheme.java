package io.tadpole.weightinit;

/** Uniform values within {@code sqrt(6 / fanIn)} of 0. */
public final class ReluUniformInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public ReluUniformInitScheme(char order, double fanIn) {
    super(order, true, Math.sqrt(6 / fanIn));
  }
}
