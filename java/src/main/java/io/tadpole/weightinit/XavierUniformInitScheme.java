package io.tadpole.weightinit;

/** Uniform values within {@code sqrt(6 / (fanIn + fanOut))} of 0. */
public final class XavierUniformInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public XavierUniformInitScheme(char order, double fanIn, double fanOut) {
    super(order, true, Math.sqrt(6 / (fanIn + fanOut)));
  }
}
