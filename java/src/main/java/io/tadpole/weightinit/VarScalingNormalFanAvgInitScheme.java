package io.tadpole.weightinit;

/** Normal values with the mean 0 and the deviation {@code sqrt(2 / (fanIn + fanOut))}. */
public final class VarScalingNormalFanAvgInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public VarScalingNormalFanAvgInitScheme(char order, double fanIn, double fanOut) {
    super(order, false, Math.sqrt(2 / (fanIn + fanOut)));
  }
}
