// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import io.tadpole.internal.memory.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reshaping arrays and moving their elements. */
public final class NpMovingCalls {
  private static final int TABLE = 22 << 16;

  private NpMovingCalls() {}

  /**
   * Returns a view of the elements, counted in {@code order}, in {@code shape}, or a copy if there
   * is no such view. One size may be -1. If {@code copy} is given, the result is always a copy, or
   * never.
   */
  public static Evaluated reshape(
      String op, INDArray a, long[] shape, @Nullable String order, @Nullable Boolean copy) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.integers(shape);
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      if (copy == null) {
        call.none();
      } else {
        call.flag(copy);
      }
      Reply reply = call.run(TABLE | 0);
      return Evaluated.read(reply.record());
    }
  }

  /**
   * Returns the elements, counted in {@code order}, as a vector: a view if they lie side by side,
   * and else a copy. Unlike NumPy, the order is {@code "C"} or {@code "F"} only.
   */
  public static Evaluated ravel(String op, INDArray a, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 1);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a view with the axes in the order {@code axes}, or in reverse. */
  public static INDArray transpose(String op, INDArray a, int @Nullable [] axes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.view(viewed);
    }
  }

  /** Returns a view with the last two axes exchanged. */
  public static INDArray matrixTranspose(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      Reply reply = call.run(TABLE | 3);
      return reply.view(viewed);
    }
  }

  /** Returns a view with two axes exchanged. */
  public static INDArray swapaxes(String op, INDArray a, int axis1, int axis2) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      call.integer(axis1);
      call.integer(axis2);
      Reply reply = call.run(TABLE | 4);
      return reply.view(viewed);
    }
  }

  /**
   * Returns a view with the axis {@code source} at the place {@code destination}, and the others in
   * their order.
   */
  public static INDArray moveaxis(String op, INDArray a, int source, int destination) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      call.integer(source);
      call.integer(destination);
      Reply reply = call.run(TABLE | 5);
      return reply.view(viewed);
    }
  }

  /**
   * Returns a view with the axes {@code source} at the places {@code destination}, and the others
   * in their order.
   */
  public static INDArray moveAxes(String op, INDArray a, int[] source, int[] destination) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      call.integers(source);
      call.integers(destination);
      Reply reply = call.run(TABLE | 6);
      return reply.view(viewed);
    }
  }

  /** Returns a view with a new axis of size 1 at each place {@code axis} of the result. */
  public static INDArray expandDims(String op, INDArray a, int[] axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      call.integers(axis);
      Reply reply = call.run(TABLE | 7);
      return reply.view(viewed);
    }
  }

  /** Returns a view without {@code axis}, which must have size 1, or without all such axes. */
  public static INDArray squeeze(String op, INDArray a, int @Nullable [] axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.view(viewed);
    }
  }

  /** Returns a view that is reversed along {@code axis}, or along all axes. */
  public static INDArray flip(String op, INDArray m, int @Nullable [] axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(m);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.view(viewed);
    }
  }

  /**
   * Returns a new array with the elements moved round by {@code shift} along {@code axis}, or
   * counted in c order. Several axes take one shift, or a vector of them.
   */
  public static INDArray roll(String op, INDArray a, Object shift, int @Nullable [] axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(shift);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /**
   * Returns a view that is turned by {@code k} right angles, from the first of {@code axes} towards
   * the second. Those are 0 and 1 unless they are given.
   */
  public static INDArray rot90(String op, INDArray m, @Nullable Long k, int @Nullable [] axes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(m);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      if (axes == null) {
        call.none();
      } else {
        call.integers(axes);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.view(viewed);
    }
  }

  /**
   * Returns a new array with each slice along {@code axis}, or each element, repeated. {@code
   * repeats} is one count, or a vector of one for each. Unlike NumPy, it refuses counts that are
   * not of an integer type, and negative ones for an empty array too.
   */
  public static INDArray repeat(String op, INDArray a, Object repeats, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(repeats);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** Returns a new array of whole copies of {@code a}, {@code reps} of them along the last axes. */
  public static INDArray tile(String op, INDArray a, long[] reps) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.integers(reps);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /**
   * Returns a view in {@code shape}. If it repeats elements, it cannot be written. Unlike NumPy,
   * one that repeats none can.
   */
  public static INDArray broadcastTo(String op, INDArray array, long[] shape) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(array);
      call.integers(shape);
      Reply reply = call.run(TABLE | 14);
      return reply.view(viewed);
    }
  }

  /** Returns a view of each array in the shape that all broadcast to. */
  public static List<Evaluated> broadcastArrays(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 15);
      return reply.list(() -> Evaluated.read(reply.record()));
    }
  }

  /**
   * Returns a view of every window along {@code axis}, or along all axes, with the windows' own
   * axes last. {@code windowShape} is a size, or a vector of one for each axis. If windows overlap,
   * it cannot be written.
   */
  public static INDArray slidingWindowView(
      String op, INDArray x, Object windowShape, int @Nullable [] axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.arrayOrNumber(windowShape);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      Reply reply = call.run(TABLE | 16);
      return reply.view(viewed);
    }
  }
}
