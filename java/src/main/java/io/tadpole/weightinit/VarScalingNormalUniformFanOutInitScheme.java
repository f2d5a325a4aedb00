package io.tadpole.weightinit;

/** Uniform values within {@code 3 / sqrt(fanOut)} of 0. */
public final class VarScalingNormalUniformFanOutInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public VarScalingNormalUniformFanOutInitScheme(char order, double fanOut) {
    super(order, true, 3 / Math.sqrt(fanOut));
  }
}
