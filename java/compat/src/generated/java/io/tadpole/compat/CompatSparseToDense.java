// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code values} at the rows of indices in {@code coordinates}, in the shape that {@code
 * shape} holds. Elsewhere is {@code fill}, or 0.
 */
public class CompatSparseToDense extends DynamicCustomOp {
  /** Gives a new array. */
  public CompatSparseToDense(INDArray coordinates, INDArray shape, INDArray values) {
    super("compat_sparse_to_dense", new INDArray[0], null);
    addInputArgument(coordinates);
    addInputArgument(shape);
    addInputArgument(values);
  }

  /** Gives a new array. */
  public CompatSparseToDense(
      INDArray coordinates, INDArray shape, INDArray values, @Nullable INDArray fill) {
    super("compat_sparse_to_dense", new INDArray[0], null);
    addInputArgument(coordinates);
    addInputArgument(shape);
    addInputArgument(values);
    addInputArgument(present(fill));
  }
}
