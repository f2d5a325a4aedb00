package io.tadpole.weightinit;

/** Normal values with the mean 0 and the deviation {@code sqrt(2 / fanIn)}. */
public final class ReluInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public ReluInitScheme(char order, double fanIn) {
    super(order, false, Math.sqrt(2 / fanIn));
  }
}
