// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes the largest of {@code x} plus {@code weights} in each window. The integers are the same
 * mode, four rates and four strides.
 */
public class Dilation2D extends DynamicCustomOp {
  /** Gives a new array. */
  public Dilation2D(INDArray x, INDArray weights, int[] strides, int[] rates, boolean same) {
    super("dilation2d", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(weights);
    addIArgument(same ? 1 : 0);
    addIArgument(ArrayUtil.combine(rates, strides));
  }
}
