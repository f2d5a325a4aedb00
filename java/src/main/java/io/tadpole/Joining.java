package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Joining and splitting arrays. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Joining extends Namespaces permits Sampling {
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
    return join(listed("concat", arrays), parts -> ArrangeCalls.concat("concat", parts, dimension));
  }

  /** Returns a new array of the arrays one above another; rank 1 counts as a row. */
  public static INDArray vstack(INDArray... arrays) {
    return join(listed("vstack", arrays), parts -> ArrangeCalls.vstack("vstack", parts));
  }

  /** Returns a new array of the arrays side by side; vectors of rank 1 give one longer vector. */
  public static INDArray hstack(INDArray... arrays) {
    return join(listed("hstack", arrays), parts -> ArrangeCalls.hstack("hstack", parts));
  }

  /** Returns a new array of the arrays one above another; rank 1 counts as a row. */
  public static INDArray vstack(Collection<INDArray> arrays) {
    return join(listed("vstack", arrays), parts -> ArrangeCalls.vstack("vstack", parts));
  }

  /** Returns a new array of the arrays side by side; vectors of rank 1 give one longer vector. */
  public static INDArray hstack(Collection<INDArray> arrays) {
    return join(listed("hstack", arrays), parts -> ArrangeCalls.hstack("hstack", parts));
  }

  /** Returns a new array of the arrays, all of one shape, along a new axis. */
  public static INDArray stack(int axis, INDArray... arrays) {
    return stacked("stack", listed("stack", arrays), axis);
  }

  /** Returns a new array of the arrays, all of one shape, along a new first axis. */
  public static INDArray pile(INDArray... arrays) {
    return stacked("pile", listed("pile", arrays), 0);
  }

  /** Returns a new array of the arrays, all of one shape, along a new first axis. */
  public static INDArray pile(Collection<INDArray> arrays) {
    return stacked("pile", listed("pile", arrays), 0);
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
    return join(
        listed("toFlattened", arrays), parts -> ArrangeCalls.flatten("toFlattened", parts, order));
  }

  /** Returns a new vector of the elements of each array in turn, counted in {@code order}. */
  public static INDArray toFlattened(char order, Collection<INDArray> arrays) {
    return join(
        listed("toFlattened", arrays), parts -> ArrangeCalls.flatten("toFlattened", parts, order));
  }

  /** Returns a new column of the elements of the vectors, and a 1 after them. */
  public static INDArray appendBias(INDArray... vectors) {
    return ArrangeCalls.appendBias("appendBias", listed("appendBias", vectors));
  }

  /** Returns the sum of the arrays, all of one shape, as a new array. */
  public static INDArray accumulate(INDArray... arrays) {
    return ArrangeCalls.accumulate("accumulate", listed("accumulate", arrays));
  }

  /** Returns the sum of the arrays, all of one shape, as a new array. */
  public static INDArray accumulate(Collection<INDArray> arrays) {
    return ArrangeCalls.accumulate("accumulate", listed("accumulate", arrays));
  }

  /**
   * Overwrites each of the arrays, which have one shape, with their mean, and returns a new array
   * of it.
   */
  public static INDArray averageAndPropagate(INDArray[] arrays) {
    String op = "averageAndPropagate";
    return Caller.as(
        op,
        () -> {
          INDArray mean = Nd4j.math().mergeAvg(arrays);
          for (INDArray array : arrays) {
            if (!array.equalShapes(mean)
                || array.dataType() != mean.dataType()
                || !Handle.valueOf(array).storage().isWritable()) {
              throw new ND4JIllegalStateException(
                  op
                      + ": the arrays must be writable, and of one shape and one floating-point"
                      + " type.");
            }
          }
          for (INDArray array : arrays) {
            array.assign(mean);
          }
          return mean;
        });
  }

  /**
   * Overwrites each of the arrays, which have one shape, with their mean, and returns a new array
   * of it.
   */
  public static INDArray averageAndPropagate(Collection<INDArray> arrays) {
    return averageAndPropagate(
        Bridge.required("averageAndPropagate", arrays).toArray(new INDArray[0]));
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
    return ViewCalls.split("split", x, dimension, count).toArray(new INDArray[0]);
  }

  /**
   * Returns the views of parts of the given sizes along an axis. One size may be -1, for the rest.
   *
   * <p>For NumPy's answer, use {@code Np.split}: see "For NumPy users" in the manual.
   */
  public static INDArray[] split(INDArray x, long[] sizes, int dimension) {
    return ViewCalls.splitSizes("split", x, dimension, sizes).toArray(new INDArray[0]);
  }

  /** Returns a copy of each tensor along {@code dimensions}. */
  public static INDArray[] tear(INDArray x, int... dimensions) {
    return Caller.as(
        "tear",
        () -> {
          INDArray[] tensors =
              new INDArray
                  [Transfers.javaLength(
                      "tear", required("tear", x).tensorsAlongDimension(dimensions))];
          Arrays.setAll(tensors, i -> x.tensorAlongDimension(i, dimensions).dup());
          return tensors;
        });
  }

  private static List<INDArray> listed(String op, INDArray[] arrays) {
    return Arrays.asList(required(op, arrays));
  }

  private static List<INDArray> listed(String op, Collection<INDArray> arrays) {
    return new ArrayList<>(required(op, arrays));
  }

  private static INDArray stacked(String op, List<INDArray> arrays, int axis) {
    return join(
        arrays,
        parts -> ArrangeCalls.stack(op, parts, axis),
        batches -> ArrangeCalls.concat(op, batches, axis));
  }

  private static INDArray join(List<INDArray> arrays, Function<List<INDArray>, INDArray> join) {
    return join(arrays, join, join);
  }

  /** {@code option} is the axis or the order, if the command takes one. */
  private static INDArray join(
      List<INDArray> arrays,
      Function<List<INDArray>, INDArray> ofArrays,
      Function<List<INDArray>, INDArray> ofBatches) {
    if (arrays.size() <= BATCH) {
      return ofArrays.apply(arrays);
    }
    List<INDArray> batches = new ArrayList<>();
    for (int start = 0; start < arrays.size(); start += BATCH) {
      batches.add(ofArrays.apply(arrays.subList(start, Math.min(start + BATCH, arrays.size()))));
    }
    INDArray joined = join(batches, ofBatches);
    batches.forEach(INDArray::close);
    return joined;
  }

  /** Returns what {@link #concat} gives. */
  public static INDArray specialConcat(int dimension, INDArray... arrays) {
    return Caller.as("specialConcat", () -> concat(dimension, arrays));
  }
}
