// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorting, searching and sets. */
public final class NpSetsCalls {
  private static final int TABLE = 24 << 16;

  private NpSetsCalls() {}

  /**
   * Returns a copy that is sorted along {@code axis}, with NaN last in either direction. {@code
   * stable} changes nothing. Unlike NumPy, it never flattens the array: use {@code ravel}.
   */
  public static INDArray sort(
      String op,
      INDArray a,
      @Nullable Integer axis,
      @Nullable Boolean descending,
      @Nullable Boolean stable) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (descending == null) {
        call.none();
      } else {
        call.flag(descending);
      }
      if (stable == null) {
        call.none();
      } else {
        call.flag(stable);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort {@code a}, with NaN last in
   * either direction. Unlike NumPy, equal elements keep their order whatever {@code stable} is.
   */
  public static INDArray argsort(
      String op,
      INDArray a,
      @Nullable Integer axis,
      @Nullable Boolean descending,
      @Nullable Boolean stable) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (descending == null) {
        call.none();
      } else {
        call.flag(descending);
      }
      if (stable == null) {
        call.none();
      } else {
        call.flag(stable);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /**
   * Returns a copy in which each element at {@code kth} along {@code axis} has none greater before
   * it and none less after it. Unlike NumPy, it sorts the whole axis to get there.
   */
  public static INDArray partition(String op, INDArray a, Object kth, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(kth);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the indices along {@code axis} that partition {@code a}. Unlike NumPy,
   * they sort the whole axis.
   */
  public static INDArray argpartition(String op, INDArray a, Object kth, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(kth);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the indices along {@code axis} that sort by the last of {@code keys},
   * then by the one before, and so on. Unlike NumPy, the keys are never the rows of one matrix: use
   * {@code unstack}.
   */
  public static INDArray lexsort(String op, List<INDArray> keys, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      for (var keysItem : call.list(keys)) {
        call.array(keysItem);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index at which each of {@code v} belongs in the sorted vector {@code
   * a}: on the {@code "left"} or the {@code "right"} of equal elements. {@code sorter} has the
   * indices that sort {@code a}, if it is not sorted.
   */
  public static INDArray searchsorted(
      String op, INDArray a, Object v, @Nullable String side, @Nullable INDArray sorter) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(v);
      if (side == null) {
        call.none();
      } else {
        call.text(side);
      }
      if (sorter == null) {
        call.none();
      } else {
        call.array(sorter);
      }
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the distinct elements, or the distinct slices along {@code axis},
   * ascending. Unlike NumPy, it has no {@code return_} keywords: use {@code uniqueCounts}, {@code
   * uniqueInverse} or {@code uniqueAll}.
   */
  public static INDArray unique(
      String op, INDArray ar, @Nullable Integer axis, @Nullable Boolean equalNan) {
    try (Call call = Call.begin(op)) {
      call.array(ar);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (equalNan == null) {
        call.none();
      } else {
        call.flag(equalNan);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of the distinct elements, with each NaN apart. Unlike NumPy, they always
   * ascend.
   */
  public static INDArray uniqueValues(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns new vectors of the distinct elements, ascending and with each NaN apart, and of their
   * counts.
   */
  public static UniqueCountsResult uniqueCounts(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 8);
      return UniqueCountsResult.read(reply.record());
    }
  }

  /**
   * Returns new arrays of the distinct elements, ascending and with each NaN apart, and of the
   * index among them of each element.
   */
  public static UniqueInverseResult uniqueInverse(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 9);
      return UniqueInverseResult.read(reply.record());
    }
  }

  /**
   * Returns new arrays of all that {@code uniqueCounts} and {@code uniqueInverse} give, and of
   * where each value first occurs.
   */
  public static UniqueAllResult uniqueAll(String op, INDArray x) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      Reply reply = call.run(TABLE | 10);
      return UniqueAllResult.read(reply.record());
    }
  }

  /**
   * Returns a new BOOL array of whether each {@code element} is among {@code testElements}, or with
   * {@code invert} is not.
   */
  public static INDArray isin(
      String op, Object element, INDArray testElements, @Nullable Boolean invert) {
    try (Call call = Call.begin(op)) {
      call.arrayOrNumber(element);
      call.array(testElements);
      if (invert == null) {
        call.none();
      } else {
        call.flag(invert);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** Returns a new vector of the distinct elements that are in both arrays, ascending. */
  public static INDArray intersect1d(String op, INDArray ar1, INDArray ar2) {
    try (Call call = Call.begin(op)) {
      call.array(ar1);
      call.array(ar2);
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /** Returns a new vector of the distinct elements that are in either array, ascending. */
  public static INDArray union1d(String op, INDArray ar1, INDArray ar2) {
    try (Call call = Call.begin(op)) {
      call.array(ar1);
      call.array(ar2);
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of the distinct elements of {@code ar1} that are not in {@code ar2},
   * ascending. With {@code assumeUnique} they keep their order.
   */
  public static INDArray setdiff1d(
      String op, INDArray ar1, INDArray ar2, @Nullable Boolean assumeUnique) {
    try (Call call = Call.begin(op)) {
      call.array(ar1);
      call.array(ar2);
      if (assumeUnique == null) {
        call.none();
      } else {
        call.flag(assumeUnique);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }
}
