package io.tadpole;

import java.util.List;

/**
 * An operation with any number of inputs and outputs. The artifact tadpole-compat has ND4J's;
 * {@link OpExecutioner} runs them.
 */
public interface CustomOp {
  /** Returns the name that error messages use. */
  String opName();

  /** Returns the operands. */
  List<INDArray> inputArguments();

  /** Returns the arrays for the results. An op that was given none has them once it has run. */
  List<INDArray> outputArguments();

  /** Returns one of {@link #inputArguments}. */
  default INDArray getInputArgument(int index) {
    return inputArguments().get(index);
  }

  /** Returns one of {@link #outputArguments}. */
  default INDArray getOutputArgument(int index) {
    return outputArguments().get(index);
  }

  /** Does the work, leaving the results in {@link #outputArguments}. */
  void compute();
}
