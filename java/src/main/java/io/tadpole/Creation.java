package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.ArrayCommand;
import io.tadpole.internal.Bridge;

/**
 * Making arrays from shapes and from data. Call these through {@link Nd4j}; this class only groups
 * them.
 */
public abstract sealed class Creation extends Settings permits Joining {
  Creation() {}

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(long... shape) {
    return zeros(Defaults.type, shape);
  }

  /** Returns a new array of zeros, of the default type. */
  public static INDArray zeros(int... shape) {
    return zeros(Defaults.type, Engine.toLongs("zeros", shape));
  }

  /** Returns a new array of zeros. */
  public static INDArray zeros(DataType type, long... shape) {
    return BRIDGE.array("zeros", ArrayCommand.ZEROS, type, shape, Defaults.order);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(long... shape) {
    return ones(Defaults.type, shape);
  }

  /** Returns a new array of ones, of the default type. */
  public static INDArray ones(int... shape) {
    return ones(Defaults.type, Engine.toLongs("ones", shape));
  }

  /** Returns a new array of ones. */
  public static INDArray ones(DataType type, long... shape) {
    return BRIDGE.array("ones", ArrayCommand.FULL, type, shape, Defaults.order, 1);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(long... shape) {
    return createUninitialized(Defaults.type, shape);
  }

  /** Returns a new array of arbitrary values, of the default type. */
  public static INDArray createUninitialized(int... shape) {
    return createUninitialized(Defaults.type, Engine.toLongs("createUninitialized", shape));
  }

  /** Returns a new array of arbitrary values. */
  public static INDArray createUninitialized(DataType type, long... shape) {
    return BRIDGE.array("createUninitialized", ArrayCommand.UNFILLED, type, shape, Defaults.order);
  }

  /** Returns a DOUBLE copy of {@code data}, read in c order, in {@code shape}. */
  public static INDArray create(double[] data, long... shape) {
    return Transfers.create("create", data, shape, 'c');
  }

  /** Returns a FLOAT copy of {@code data}, read in c order, in {@code shape}. */
  public static INDArray create(float[] data, long... shape) {
    return Transfers.create("create", data, shape, 'c');
  }

  /** Returns a DOUBLE copy of {@code data}, of rank 1. */
  public static INDArray createFromArray(double... data) {
    return Transfers.create(
        "createFromArray", data, new long[] {Bridge.required("createFromArray", data).length}, 'c');
  }

  /** Returns a FLOAT copy of {@code data}, of rank 1. */
  public static INDArray createFromArray(float... data) {
    return Transfers.create(
        "createFromArray", data, new long[] {Bridge.required("createFromArray", data).length}, 'c');
  }

  /** Returns a LONG copy of {@code data}, of rank 1. */
  public static INDArray createFromArray(long... data) {
    return Transfers.create(
        "createFromArray", data, new long[] {Bridge.required("createFromArray", data).length}, 'c');
  }

  /** Returns a INT copy of {@code data}, of rank 1. */
  public static INDArray createFromArray(int... data) {
    return Transfers.create(
        "createFromArray", data, new long[] {Bridge.required("createFromArray", data).length}, 'c');
  }

  /** Returns a new array of rank 0. */
  public static INDArray scalar(DataType type, Number value) {
    return BRIDGE.array("scalar", ArrayCommand.FULL, type, new long[0], 'c', value);
  }
}
