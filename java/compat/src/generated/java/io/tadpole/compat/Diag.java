// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes a matrix with the vector {@code x} on its diagonal. Any other array's shape is repeated,
 * with {@code x} where the two halves of an index are equal.
 */
public class Diag extends DynamicCustomOp {
  /** Gives a new array. */
  public Diag(INDArray x) {
    super("diag", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public Diag(INDArray x, @Nullable INDArray z) {
    super("diag", new INDArray[0], present(z));
    addInputArgument(x);
  }
}
