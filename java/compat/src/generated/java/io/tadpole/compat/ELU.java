// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x > 0 ? x : alpha * (exp(x) - 1)}, for each element. */
public class ELU extends DynamicCustomOp {
  /** Gives a new array. {@code alpha} is {@code 1}. */
  public ELU(INDArray x) {
    super("elu", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. {@code alpha} is {@code 1}. */
  public ELU(INDArray x, @Nullable INDArray z) {
    super("elu", new INDArray[0], present(z));
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public ELU(INDArray x, @Nullable INDArray z, double alpha) {
    super("elu", new INDArray[0], present(z));
    addInputArgument(x);
    addTArgument(alpha);
  }
}
