// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the block of {@code sizes} that starts at {@code begins}. Those are two inputs, or the
 * two halves of the integers.
 */
public class Slice extends DynamicCustomOp {
  /** Gives a new array. */
  public Slice(INDArray x, @Nullable INDArray begins, @Nullable INDArray sizes) {
    super("slice", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(present(begins));
    addInputArgument(present(sizes));
  }

  /** Gives a new array. */
  public Slice(INDArray x, int[] firsts, int... counts) {
    super("slice", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(ArrayUtil.combine(firsts, counts));
  }
}
