// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the sums of products over some axes of {@code x} and of {@code y}. The integers are the
 * count of the first's axes, those axes, and the same for the second.
 */
public class TensorMmul extends DynamicCustomOp {
  /** Gives a new array. */
  public TensorMmul(INDArray x, INDArray y, int[][] pairs) {
    super("tensordot", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(Formulas.counted(pairs));
  }

  /** Writes to {@code z}. */
  public TensorMmul(INDArray x, INDArray y, @Nullable INDArray z, int[][] pairs) {
    super("tensordot", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(Formulas.counted(pairs));
  }

  /**
   * Gives a new array. {@code turnX} plays no part. {@code turnY} plays no part. {@code turnZ}
   * plays no part.
   */
  public TensorMmul(
      INDArray x, INDArray y, int[] ofX, int[] ofY, boolean turnX, boolean turnY, boolean turnZ) {
    super("tensordot", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(y);
    addIArgument(Formulas.counted(new int[][] {ofX, ofY}));
  }
}
