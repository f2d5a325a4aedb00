// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.ScatterUpdate;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} with {@code updates} combined into some of its tensors. The integers are the
 * operation, then the tensors' axes and their numbers, each after its length.
 */
public class ScatterTensors extends DynamicCustomOp {
  /** Overwrites {@code x}. */
  public ScatterTensors(
      INDArray x,
      INDArray updates,
      int[] indices,
      int[] dimensions,
      ScatterUpdate.UpdateOp operation) {
    super("scatter_update", new INDArray[0], present(x));
    addInputArgument(x);
    addInputArgument(updates);
    addIArgument(operation.ordinal());
    addIArgument(Formulas.counted(new int[][] {dimensions, indices}));
  }

  /** Writes to {@code z}. */
  public ScatterTensors(
      INDArray x,
      INDArray updates,
      @Nullable INDArray z,
      int[] indices,
      int[] dimensions,
      ScatterUpdate.UpdateOp operation) {
    super("scatter_update", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(updates);
    addIArgument(operation.ordinal());
    addIArgument(Formulas.counted(new int[][] {dimensions, indices}));
  }
}
