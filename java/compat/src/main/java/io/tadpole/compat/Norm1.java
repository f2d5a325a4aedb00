package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** The L1 norm along some axes, or all if none is given. */
public class Norm1 extends BaseReduceOp {
  /** Gives a new array without the reduced axes. */
  public Norm1(INDArray x, int... dimensions) {
    this(x, null, false, dimensions);
  }

  /** Gives a new array, in which the reduced axes stay with size 1 if {@code keepDims} is set. */
  public Norm1(INDArray x, boolean keepDims, int... dimensions) {
    this(x, null, keepDims, dimensions);
  }

  /** Writes to {@code z}. */
  public Norm1(INDArray x, @Nullable INDArray z, int... dimensions) {
    this(x, z, false, dimensions);
  }

  /** Writes to {@code z}, in which the reduced axes have size 1 if {@code keepDims} is set. */
  public Norm1(INDArray x, @Nullable INDArray z, boolean keepDims, int... dimensions) {
    super(x, z, keepDims, dimensions, Nd4j.base()::norm1);
  }
}
