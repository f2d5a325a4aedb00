// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes {@code x - y}, for each element. */
public class SubOp extends DynamicCustomOp {
  /** Gives a new array. */
  public SubOp(INDArray x, INDArray y) {
    this(x, y, null);
  }

  /** Writes to {@code z}. */
  public SubOp(INDArray x, INDArray y, @Nullable INDArray z) {
    this(new INDArray[] {x, y}, z == null ? null : new INDArray[] {z});
  }

  /** Takes two inputs, and writes to the one output if it is given. */
  public SubOp(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("subtract", inputs, outputs);
  }
}
