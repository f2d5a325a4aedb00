// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the values from the first to before the second, the third apart. These are inputs,
 * integers or floating-point arguments. One alone is the end.
 */
public class Range extends DynamicCustomOp {
  /** Gives a new array. */
  public Range(
      @Nullable INDArray first,
      @Nullable INDArray second,
      @Nullable INDArray third,
      DataType dataType) {
    super("range", new INDArray[0], null);
    addInputArgument(present(first));
    addInputArgument(present(second));
    addInputArgument(present(third));
    addDArgument(dataType);
  }

  /** Gives a new array. */
  public Range(double from, double to, double step, DataType dataType) {
    super("range", new INDArray[0], null);
    addTArgument(new double[] {from, to, step});
    addDArgument(dataType);
  }
}
