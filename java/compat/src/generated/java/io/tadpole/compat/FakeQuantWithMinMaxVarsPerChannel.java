// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;

/**
 * Computes what {@code fake_quant_with_min_max_vars} gives, with a range for each place of the last
 * axis.
 */
public class FakeQuantWithMinMaxVarsPerChannel extends DynamicCustomOp {
  /** Gives a new array. {@code bits} is {@code 8}. {@code narrow} is {@code false}. */
  public FakeQuantWithMinMaxVarsPerChannel(INDArray x, INDArray least, INDArray most) {
    super("fake_quant_with_min_max_vars_per_channel", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
  }

  /** Gives a new array. {@code bits} is {@code 8}. */
  public FakeQuantWithMinMaxVarsPerChannel(
      INDArray x, INDArray least, INDArray most, boolean narrow) {
    super("fake_quant_with_min_max_vars_per_channel", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
    addBArgument(narrow);
  }

  /** Gives a new array. {@code narrow} is {@code false}. */
  public FakeQuantWithMinMaxVarsPerChannel(INDArray x, INDArray least, INDArray most, int bits) {
    super("fake_quant_with_min_max_vars_per_channel", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
    addIArgument(bits);
  }

  /** Gives a new array. */
  public FakeQuantWithMinMaxVarsPerChannel(
      INDArray x, INDArray least, INDArray most, int bits, boolean narrow) {
    super("fake_quant_with_min_max_vars_per_channel", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(least);
    addInputArgument(most);
    addIArgument(bits);
    addBArgument(narrow);
  }
}
