package io.tadpole.weightinit;

/** Uniform values within {@code 3 * sqrt(2 / (fanIn + fanOut))} of 0. */
public final class VarScalingUniformFanAvgInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public VarScalingUniformFanAvgInitScheme(char order, double fanIn, double fanOut) {
    super(order, true, 3 * Math.sqrt(2 / (fanIn + fanOut)));
  }
}
