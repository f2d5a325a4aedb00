// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the singular values of each matrix, descending, and with {@code computeUv} also U and V,
 * which are square if {@code fullUv} is set.
 */
public class Svd extends DynamicCustomOp {
  /** Gives a new array. */
  public Svd(INDArray x, boolean fullUv, boolean computeUv, int switchNum) {
    super("svd", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(fullUv ? 1 : 0);
    addIArgument(computeUv ? 1 : 0);
    addIArgument(switchNum);
  }

  /** Writes to {@code z}. {@code switchNum} is {@code 16}. */
  public Svd(
      INDArray x,
      boolean fullUv,
      @Nullable INDArray z,
      @Nullable INDArray z2,
      @Nullable INDArray z3) {
    super("svd", new INDArray[0], present(z, z2, z3));
    addInputArgument(x);
    addIArgument(fullUv ? 1 : 0);
    addIArgument(z2 != null ? 1 : 0);
  }
}
