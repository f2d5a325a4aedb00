package io.tadpole;

import static io.tadpole.Engine.BRIDGE;
import static io.tadpole.internal.Bridge.required;

import io.tadpole.internal.ArrangeCommand;
import io.tadpole.internal.BinaryOp;
import io.tadpole.internal.ViewCommand;
import java.util.Arrays;
import java.util.Collection;

/**
 * Joining, splitting and rearranging arrays. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Joining extends Rearranging permits Sampling {
  /**
   * Small arrays travel inside a call, whose size is limited, so more than this are joined in
   * batches.
   */
  private static final int BATCH = 2048;

  Joining() {}

  /**
   * Returns a new array of the arrays end to end along an axis, in the first one's order and the
   * narrowest type that holds them all.
   */
  public static INDArray concat(int dimension, INDArray... arrays) {
    return join("concat", ArrangeCommand.CONCAT, arrays, dimension);
  }

  /** Returns a new array of the arrays one above another; rank 1 counts as a row. */
  public static INDArray vstack(INDArray... arrays) {
    return join("vstack", ArrangeCommand.VSTACK, arrays, 0);
  }

  /** Returns a new array of the arrays side by side; vectors of rank 1 give one longer vector. */
  public static INDArray hstack(INDArray... arrays) {
    return join("hstack", ArrangeCommand.HSTACK, arrays, 0);
  }

  /** Returns a new array of the arrays one above another; rank 1 counts as a row. */
  public static INDArray vstack(Collection<INDArray> arrays) {
    return join("vstack", ArrangeCommand.VSTACK, arrays, 0);
  }

  /** Returns a new array of the arrays side by side; vectors of rank 1 give one longer vector. */
  public static INDArray hstack(Collection<INDArray> arrays) {
    return join("hstack", ArrangeCommand.HSTACK, arrays, 0);
  }

  /** Returns a new array of the arrays, all of one shape, along a new axis. */
  public static INDArray stack(int axis, INDArray... arrays) {
    return join("stack", ArrangeCommand.STACK, arrays, axis);
  }

  /** Returns a new array of the arrays, all of one shape, along a new first axis. */
  public static INDArray pile(INDArray... arrays) {
    return join("pile", ArrangeCommand.STACK, arrays, 0);
  }

  /** Returns a new array of the arrays, all of one shape, along a new first axis. */
  public static INDArray pile(Collection<INDArray> arrays) {
    return join("pile", ArrangeCommand.STACK, arrays, 0);
  }

  /** Returns a new vector of the elements of each array in turn, counted in the default order. */
  public static INDArray toFlattened(INDArray... arrays) {
    return toFlattened(Defaults.order, arrays);
  }

  /** Returns a new vector of the elements of each array in turn, counted in the default order. */
  public static INDArray toFlattened(Collection<INDArray> arrays) {
    return toFlattened(Defaults.order, arrays);
  }

  /** Returns a new vector of the elements of each array in turn, counted in {@code order}. */
  public static INDArray toFlattened(char order, INDArray... arrays) {
    return join("toFlattened", ArrangeCommand.FLATTEN, arrays, order);
  }

  /** Returns a new vector of the elements of each array in turn, counted in {@code order}. */
  public static INDArray toFlattened(char order, Collection<INDArray> arrays) {
    return join("toFlattened", ArrangeCommand.FLATTEN, arrays, order);
  }

  /** Returns a new column of the elements of the vectors, and a 1 after them. */
  public static INDArray appendBias(INDArray... vectors) {
    return BRIDGE.array("appendBias", ArrangeCommand.APPEND_BIAS, (Object) vectors);
  }

  /** Returns the sum of the arrays, all of one shape, as a new array. */
  public static INDArray accumulate(INDArray... arrays) {
    return BRIDGE.array("accumulate", ArrangeCommand.ACCUMULATE, (Object) arrays);
  }

  /** Returns the sum of the arrays, all of one shape, as a new array. */
  public static INDArray accumulate(Collection<INDArray> arrays) {
    return BRIDGE.array("accumulate", ArrangeCommand.ACCUMULATE, arrays);
  }

  /** Adds the arrays to {@code target}, and returns that. */
  public static INDArray accumulate(INDArray target, INDArray[] arrays) {
    try (INDArray sum = accumulate(arrays)) {
      return Engine.binary("accumulate", BinaryOp.ADD, target, sum, target);
    }
  }

  /** Adds the arrays to {@code target}, and returns that. */
  public static INDArray accumulate(INDArray target, Collection<INDArray> arrays) {
    try (INDArray sum = accumulate(arrays)) {
      return Engine.binary("accumulate", BinaryOp.ADD, target, sum, target);
    }
  }

  /** Returns the views of {@code count} equal parts along an axis. */
  public static INDArray[] split(INDArray x, int count, int dimension) {
    return Layouts.views("split", ViewCommand.SPLIT, x, dimension, count);
  }

  /**
   * Returns the views of parts of the given sizes along an axis. One size may be -1, for the rest.
   */
  public static INDArray[] split(INDArray x, long[] sizes, int dimension) {
    return Layouts.views("split", ViewCommand.SPLIT_SIZES, x, dimension, sizes);
  }

  /** Returns a copy of each tensor along {@code dimensions}. */
  public static INDArray[] tear(INDArray x, int... dimensions) {
    INDArray[] tensors =
        new INDArray
            [Transfers.javaLength("tear", required("tear", x).tensorsAlongDimension(dimensions))];
    Arrays.setAll(tensors, i -> x.tensorAlongDimension(i, dimensions).dup());
    return tensors;
  }

  /** The same as {@link #base()}. */
  public static final NDBase base = new NDBase();

  /** Returns ND4J's namespace of basic operations. */
  public static NDBase base() {
    return base;
  }

  private static INDArray join(
      String op, ArrangeCommand command, Collection<INDArray> arrays, int option) {
    return join(op, command, required(op, arrays).toArray(new INDArray[0]), option);
  }

  /** {@code option} is the axis or the order, if the command takes one. */
  private static INDArray join(String op, ArrangeCommand command, INDArray[] arrays, int option) {
    if (required(op, arrays).length <= BATCH) {
      return BRIDGE.array(op, command, arrays, option);
    }
    INDArray[] batches = new INDArray[(arrays.length - 1) / BATCH + 1];
    Arrays.setAll(
        batches,
        i ->
            join(
                op,
                command,
                Arrays.copyOfRange(
                    arrays, i * BATCH, i * BATCH + Math.min(BATCH, arrays.length - i * BATCH)),
                option));
    INDArray joined =
        join(
            op, command == ArrangeCommand.STACK ? ArrangeCommand.CONCAT : command, batches, option);
    Arrays.stream(batches).forEach(INDArray::close);
    return joined;
  }
}
