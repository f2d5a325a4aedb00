// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/**
 * Computes {@code count} evenly spaced values from {@code first} to {@code last}, both included.
 */
public class Linspace extends DynamicCustomOp {
  /** Gives a new array. */
  public Linspace(double first, double last, long count, DataType dataType) {
    super("lin_space", new INDArray[0], null);
    addIArgument(count);
    addTArgument(first);
    addTArgument(last);
    addDArgument(dataType);
  }

  /** Gives a new array. */
  public Linspace(DataType dataType, double first, double last, long count) {
    super("lin_space", new INDArray[0], null);
    addIArgument(count);
    addTArgument(first);
    addTArgument(last);
    addDArgument(dataType);
  }

  /** Gives a new array. */
  public Linspace(INDArray from, INDArray to, INDArray number, DataType dataType) {
    super("lin_space", new INDArray[0], null);
    addDArgument(dataType);
    addInputArgument(from);
    addInputArgument(to);
    addInputArgument(number);
  }

  /** Gives a new array. */
  public Linspace(DataType dataType, INDArray from, INDArray to, INDArray number) {
    super("lin_space", new INDArray[0], null);
    addDArgument(dataType);
    addInputArgument(from);
    addInputArgument(to);
    addInputArgument(number);
  }
}
