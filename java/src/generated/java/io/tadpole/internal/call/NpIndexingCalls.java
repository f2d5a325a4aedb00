// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Taking and putting elements by their indices. */
public final class NpIndexingCalls {
  private static final int TABLE = 23 << 16;

  private NpIndexingCalls() {}

  /**
   * Returns a new array of the slices along {@code axis}, or the elements in c order, at {@code
   * indices}. For an index outside the axis, {@code mode} is {@code "raise"}, {@code "wrap"} or
   * {@code "clip"}. Unlike NumPy, it checks the indices of an empty array too.
   */
  public static INDArray take(
      String op, INDArray a, Object indices, @Nullable Integer axis, @Nullable String mode) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(indices);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array that has, from each lane along {@code axis}, the elements at that lane's
   * {@code indices}, such as {@code argsort} gives. The other axes broadcast.
   */
  public static INDArray takeAlongAxis(
      String op, INDArray arr, INDArray indices, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(arr);
      call.array(indices);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /**
   * Writes {@code values}, broadcast, to the elements of {@code arr} that {@code takeAlongAxis}
   * reads.
   */
  public static INDArray putAlongAxis(
      String op, INDArray arr, INDArray indices, Object values, int axis) {
    try (Call call = Call.begin(op)) {
      call.target(arr);
      call.array(indices);
      call.arrayOrNumber(values);
      call.integer(axis);
      call.run(TABLE | 2);
      return arr;
    }
  }

  /**
   * Writes the elements of {@code val}, over and over, to the main diagonal of {@code a}. With
   * {@code wrap}, the diagonal of a tall matrix starts again.
   */
  public static INDArray fillDiagonal(String op, INDArray a, Object val, @Nullable Boolean wrap) {
    try (Call call = Call.begin(op)) {
      call.target(a);
      call.arrayOrNumber(val);
      if (wrap == null) {
        call.none();
      } else {
        call.flag(wrap);
      }
      call.run(TABLE | 3);
      return a;
    }
  }

  /**
   * Adds {@code b} to the slices of {@code a} at {@code indices}, once for each time that they are
   * named. It is NumPy's {@code add.at}. Unlike NumPy, it refuses to add floats to integers, and
   * converts {@code b} to the type of {@code a} before adding.
   */
  public static INDArray addAt(String op, INDArray a, INDArray indices, Object b) {
    try (Call call = Call.begin(op)) {
      call.target(a);
      call.array(indices);
      call.arrayOrNumber(b);
      call.run(TABLE | 4);
      return a;
    }
  }

  /**
   * Adds {@code b} to the parts of {@code a} that {@code indices}, an array for each leading axis,
   * name together, once for each time that they are named.
   */
  public static INDArray addAtAxes(String op, INDArray a, List<INDArray> indices, Object b) {
    try (Call call = Call.begin(op)) {
      call.target(a);
      for (var indicesItem : call.list(indices)) {
        call.array(indicesItem);
      }
      call.arrayOrNumber(b);
      call.run(TABLE | 5);
      return a;
    }
  }

  /**
   * Returns a new array for each axis of {@code shape}, of the index there of the elements that
   * {@code indices} count to.
   */
  public static List<INDArray> unravelIndex(
      String op, Object indices, long[] shape, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(indices);
      call.integers(shape);
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.list(() -> reply.array());
    }
  }

  /**
   * Returns a new array of the numbers of the elements of the shape {@code dims} that an array for
   * each axis names. For an index outside its axis, {@code mode} is {@code "raise"}, {@code "wrap"}
   * or {@code "clip"}.
   */
  public static INDArray ravelMultiIndex(
      String op,
      List<INDArray> multiIndex,
      long[] dims,
      @Nullable String mode,
      @Nullable String order) {
    try (Call call = Call.begin(op)) {
      for (var multiIndexItem : call.list(multiIndex)) {
        call.array(multiIndexItem);
      }
      call.integers(dims);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new array that has at each place the choice of the first condition that holds there,
   * or else {@code defaultValue}, or 0. Unlike NumPy, that keyword is not called {@code default},
   * and the result's type must hold it.
   */
  public static INDArray select(
      String op,
      List<INDArray> condlist,
      List<INDArray> choicelist,
      @Nullable Object defaultValue) {
    try (Call call = Call.begin(op)) {
      for (var condlistItem : call.list(condlist)) {
        call.array(condlistItem);
      }
      for (var choicelistItem : call.list(choicelist)) {
        call.array(choicelistItem);
      }
      if (defaultValue == null) {
        call.none();
      } else {
        call.arrayOrNumber(defaultValue);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** Returns a new vector for each axis, of the indices of the elements that are not zero. */
  public static List<INDArray> nonzero(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 9);
      return reply.list(() -> reply.array());
    }
  }

  /** Returns a new matrix with a row of indices for each element that is not zero. */
  public static INDArray argwhere(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** Returns a new vector of the places, counted in c order, of the elements that are not zero. */
  public static INDArray flatnonzero(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }
}
