// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/** Computes zeros in the shape that {@code shape} holds. */
public class Create extends DynamicCustomOp {
  /** Gives a new array. {@code order} is {@code 'c'}. {@code initialize} is {@code false}. */
  public Create(INDArray shape, DataType dataType) {
    super("create", new INDArray[0], null);
    addInputArgument(shape);
    addIArgument('c');
    addIArgument(dataType.toInt());
  }

  /** Gives a new array. {@code order} is {@code 'c'}. */
  public Create(INDArray shape, boolean initialize, DataType dataType) {
    super("create", new INDArray[0], null);
    addInputArgument(shape);
    addIArgument('c');
    addIArgument(dataType.toInt());
    addBArgument(initialize);
  }

  /** Gives a new array. */
  public Create(INDArray shape, char letter, boolean initialize, DataType dataType) {
    super("create", new INDArray[0], null);
    addInputArgument(shape);
    addIArgument(letter);
    addIArgument(dataType.toInt());
    addBArgument(initialize);
  }

  /** Gives a new array. */
  public Create(INDArray shape, DataType dataType, String letter, boolean initialize) {
    super("create", new INDArray[0], null);
    addInputArgument(shape);
    addIArgument(letter.charAt(0));
    addIArgument(dataType.toInt());
    addBArgument(initialize);
  }
}
