package io.tadpole.weightinit;

/** Normal values with the mean 0 and the deviation {@code 1 / sqrt(fanIn)}. */
public final class XavierFanInInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public XavierFanInInitScheme(char order, double fanIn) {
    super(order, false, 1 / Math.sqrt(fanIn));
  }
}
