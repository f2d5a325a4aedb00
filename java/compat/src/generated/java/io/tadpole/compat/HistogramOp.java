// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the LONG counts of the elements in so many equal {@code bins}, from the least to the
 * largest.
 */
public class HistogramOp extends DynamicCustomOp {
  /** Gives a new array. */
  public HistogramOp(INDArray x, long bins) {
    super("histogram", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(bins);
  }

  /** Writes to {@code z}. */
  public HistogramOp(INDArray x, @Nullable INDArray z) {
    super("histogram", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(z.length());
  }
}
