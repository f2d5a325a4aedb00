package io.tadpole.weightinit;

/** Uniform values within {@code 4 * sqrt(6 / (fanIn + fanOut))} of 0. */
public final class SigmoidUniformInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public SigmoidUniformInitScheme(char order, double fanIn, double fanOut) {
    super(order, true, 4 * Math.sqrt(6 / (fanIn + fanOut)));
  }
}
