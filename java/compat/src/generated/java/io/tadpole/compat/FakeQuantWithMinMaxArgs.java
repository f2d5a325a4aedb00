// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes {@code x} rounded to the levels that {@code bits} can number, or one fewer if {@code
 * narrow}, from about {@code least} to {@code most}. Zero is a level.
 */
public class FakeQuantWithMinMaxArgs extends DynamicCustomOp {
  /** Gives a new array. */
  public FakeQuantWithMinMaxArgs(
      INDArray x, INDArray least, INDArray most, int bits, boolean narrow) {
    super("fake_quant_with_min_max_vars", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
    addIArgument(bits);
    addBArgument(narrow);
  }
}
