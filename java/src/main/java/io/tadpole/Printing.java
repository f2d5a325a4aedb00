package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;

/**
 * Arrays as text, laid out as {@link NDArrayStrings} describes. {@code toString()} prints four
 * decimals, and never throws for a closed array.
 */
public sealed interface Printing permits INDArray {
  /** Returns the text that {@code options} make of this array. */
  default String toString(NDArrayStrings options) {
    return Caller.as(
        "toString", () -> Bridge.required("toString", options).format((INDArray) this));
  }

  /**
   * Returns the text with {@code precision} decimals, shortened past {@code maxElements} or if
   * {@code forceSummarize} is set.
   */
  default String toString(long maxElements, boolean forceSummarize, int precision) {
    return Caller.as(
        "toString", () -> toString(new NDArrayStrings(maxElements, forceSummarize, precision)));
  }

  /** Returns the text of every element, with as many decimals as the type has digits. */
  default String toStringFull() {
    return Caller.as(
        "toStringFull", () -> toString(NDArrayStrings.full(((INDArray) this).dataType())));
  }
}
