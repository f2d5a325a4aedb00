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

  /** Returns the number of operands. */
  default int numInputArguments() {
    return inputArguments().size();
  }

  /** Returns the number of {@link #outputArguments}. */
  default int numOutputArguments() {
    return outputArguments().size();
  }

  /** Returns a copy of the integer arguments. */
  default long[] iArgs() {
    return new long[0];
  }

  /** Returns a copy of the floating-point arguments. */
  default double[] tArgs() {
    return new double[0];
  }

  /** Returns a copy of the boolean arguments. */
  default boolean[] bArgs() {
    return new boolean[0];
  }

  /** Returns the number of integer arguments. */
  default int numIArguments() {
    return iArgs().length;
  }

  /** Returns the number of floating-point arguments. */
  default int numTArguments() {
    return tArgs().length;
  }

  /** Returns the number of boolean arguments. */
  default int numBArguments() {
    return bArgs().length;
  }

  /** Returns one integer argument. */
  default Long getIArgument(int index) {
    return iArgs()[checked("getIArgument", index, numIArguments())];
  }

  /** Returns one floating-point argument. */
  default Double getTArgument(int index) {
    return tArgs()[checked("getTArgument", index, numTArguments())];
  }

  /** Returns one boolean argument. */
  default Boolean getBArgument(int index) {
    return bArgs()[checked("getBArgument", index, numBArguments())];
  }

  /** Returns whether the result overwrites the first operand, when no output is given. */
  default boolean isInplaceCall() {
    return false;
  }

  /** Throws if the op cannot run with its arguments, as {@link #calculateOutputShape} does. */
  default void assertValidForExecution() {
    calculateOutputShape();
  }

  /** Appends operands. An op whose arguments are fixed throws. */
  default void addInputArgument(INDArray... arrays) {
    throw fixed("addInputArgument");
  }

  /** Appends arrays for the results. An op whose arguments are fixed throws. */
  default void addOutputArgument(INDArray... arrays) {
    throw fixed("addOutputArgument");
  }

  /** Appends integer arguments. An op whose arguments are fixed throws. */
  default void addIArgument(int... values) {
    throw fixed("addIArgument");
  }

  /** Appends integer arguments. An op whose arguments are fixed throws. */
  default void addIArgument(long... values) {
    throw fixed("addIArgument");
  }

  /** Appends floating-point arguments. An op whose arguments are fixed throws. */
  default void addTArgument(double... values) {
    throw fixed("addTArgument");
  }

  /** Appends boolean arguments. An op whose arguments are fixed throws. */
  default void addBArgument(boolean... values) {
    throw fixed("addBArgument");
  }

  /** Appends data types. An op whose arguments are fixed throws. */
  default void addDArgument(DataType... values) {
    throw fixed("addDArgument");
  }

  private IllegalStateException fixed(String op) {
    return new IllegalStateException(op + ": the arguments of " + opName() + " are fixed.");
  }

  private static INDArray argument(String op, List<INDArray> arguments, int index) {
    return arguments.get(checked(op, index, arguments.size()));
  }

  private static int checked(String op, int index, int count) {
    if (index < 0 || index >= count) {
      throw new IllegalArgumentException(
          op + ": the index is " + index + ", and the op has " + count + ".");
    }
    return index;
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
