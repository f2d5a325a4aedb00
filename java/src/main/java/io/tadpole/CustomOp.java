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
    return argument("getInputArgument", inputArguments(), index);
  }

  /** Returns one of {@link #outputArguments}. */
  default INDArray getOutputArgument(int index) {
    return argument("getOutputArgument", outputArguments(), index);
  }

  private static INDArray argument(String op, List<INDArray> arguments, int index) {
    if (index < 0 || index >= arguments.size()) {
      throw new IllegalArgumentException(
          op + ": the index is " + index + ", and the op has " + arguments.size() + ".");
    }
    return arguments.get(index);
  }

  /**
   * Returns the type and the shape of each output. Unless the op knows better, it is run for that.
   */
  default List<LongShapeDescriptor> calculateOutputShape() {
    compute();
    return outputArguments().stream().map(INDArray::shapeDescriptor).toList();
  }

  /** Does the work, leaving the results in {@link #outputArguments}. */
  void compute();
}
