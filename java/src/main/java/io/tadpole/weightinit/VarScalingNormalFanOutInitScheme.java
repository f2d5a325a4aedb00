package io.tadpole.weightinit;

/** Normal values with the mean 0 and the deviation {@code 1 / sqrt(fanOut)}. */
public final class VarScalingNormalFanOutInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public VarScalingNormalFanOutInitScheme(char order, double fanOut) {
    super(order, false, 1 / Math.sqrt(fanOut));
  }
}
