// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.Condition;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** Computes {@code Nd4j.math().firstIndex(x, condition, keepDims, dimensions)}. */
public class FirstIndex extends BaseReduceOp {
  /** Gives a new array. */
  public FirstIndex(INDArray x, Condition condition, int... dimensions) {
    super(x, null, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, condition, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public FirstIndex(INDArray x, Condition condition, boolean keepDims, int... dimensions) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, condition, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. */
  public FirstIndex(INDArray x, boolean keepDims, Condition condition, int... dimensions) {
    super(x, null, null, keepDims, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, condition, itsKeepDims, itsDimensions));
  }

  /** Gives a new array. {@code eps} plays no part. */
  public FirstIndex(INDArray x, Condition condition, double eps, int... dimensions) {
    super(x, null, null, false, dimensions,
        (itsX, itsKeepDims, itsDimensions) -> of(itsX, condition, itsKeepDims, itsDimensions));
  }

  private static INDArray of(INDArray x, Condition condition, boolean keepDims, int[] dimensions) {
    return Nd4j.math().firstIndex(x, condition, keepDims, dimensions);
  }
}
