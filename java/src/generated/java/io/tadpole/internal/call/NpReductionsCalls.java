// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Reductions and running totals, with and without NaN. */
public final class NpReductionsCalls {
  private static final int TABLE = 19 << 16;

  private NpReductionsCalls() {}

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits.
   */
  public static INDArray sum(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements. Integers are
   * multiplied in 64 bits.
   */
  public static INDArray prod(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Integers give DOUBLE.
   * Unlike NumPy, {@code dtype} must be a floating-point type, here and in the other means and
   * variances.
   */
  public static INDArray mean(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the standard deviation along {@code axis}, or of all elements. It
   * divides by n, less {@code ddof} or {@code correction} if one is given.
   */
  public static INDArray std(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Double ddof,
      @Nullable Double correction,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (ddof == null) {
        call.none();
      } else {
        call.real(ddof);
      }
      if (correction == null) {
        call.none();
      } else {
        call.real(correction);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the variance along {@code axis}, or of all elements. It divides by n,
   * less {@code ddof} or {@code correction} if one is given.
   */
  public static INDArray variance(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Double ddof,
      @Nullable Double correction,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (ddof == null) {
        call.none();
      } else {
        call.real(ddof);
      }
      if (correction == null) {
        call.none();
      } else {
        call.real(correction);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is.
   */
  public static INDArray min(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is.
   */
  public static INDArray max(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the largest value less the smallest, along {@code axis} or of all
   * elements.
   */
  public static INDArray ptp(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index of the first smallest value or NaN, along {@code axis} or in
   * the flattened array.
   */
  public static INDArray argmin(
      String op, INDArray a, @Nullable Integer axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index of the first largest value or NaN, along {@code axis} or in
   * the flattened array.
   */
  public static INDArray argmax(
      String op, INDArray a, @Nullable Integer axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /** Returns a new array of whether no value is zero, along {@code axis} or at all. */
  public static INDArray all(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /** Returns a new array of whether some value is not zero, along {@code axis} or at all. */
  public static INDArray any(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the number of values that are not zero, along {@code axis} or in all.
   */
  public static INDArray countNonzero(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements, by {@code weights} of
   * the shape of {@code a} or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it
   * gives an empty result where there is no lane to average.
   */
  public static INDArray average(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable INDArray weights,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array. Unlike
   * NumPy, running totals of floats are kept in double precision, and rounded for each result.
   */
  public static INDArray cumsum(
      String op, INDArray a, @Nullable Integer axis, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** Returns a new array of the running products along {@code axis}, or of the flattened array. */
  public static INDArray cumprod(
      String op, INDArray a, @Nullable Integer axis, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the running sums along {@code axis}, which a vector does not need. With
   * {@code includeInitial} they begin with 0.
   */
  public static INDArray cumulativeSum(
      String op,
      INDArray x,
      @Nullable Integer axis,
      @Nullable DataType dtype,
      @Nullable Boolean includeInitial) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (includeInitial == null) {
        call.none();
      } else {
        call.flag(includeInitial);
      }
      Reply reply = call.run(TABLE | 16);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the running products along {@code axis}, which a vector does not need.
   * With {@code includeInitial} they begin with 1.
   */
  public static INDArray cumulativeProd(
      String op,
      INDArray x,
      @Nullable Integer axis,
      @Nullable DataType dtype,
      @Nullable Boolean includeInitial) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (includeInitial == null) {
        call.none();
      } else {
        call.flag(includeInitial);
      }
      Reply reply = call.run(TABLE | 17);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the largest value so far along {@code axis}, as NumPy's {@code
   * maximum.accumulate} does.
   */
  public static INDArray maximumAccumulate(String op, INDArray a, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 18);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the smallest value so far along {@code axis}, as NumPy's {@code
   * minimum.accumulate} does.
   */
  public static INDArray minimumAccumulate(String op, INDArray a, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 19);
      return reply.array();
    }
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first.
   */
  public static Evaluated diff(
      String op,
      INDArray a,
      @Nullable Long n,
      @Nullable Integer axis,
      @Nullable Object prepend,
      @Nullable Object append) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (n == null) {
        call.none();
      } else {
        call.integer(n);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (prepend == null) {
        call.none();
      } else {
        call.arrayOrNumber(prepend);
      }
      if (append == null) {
        call.none();
      } else {
        call.arrayOrNumber(append);
      }
      Reply reply = call.run(TABLE | 20);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a new array of the sum along {@code axis}, or of all elements, with NaN as 0. */
  public static INDArray nansum(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 21);
      return reply.array();
    }
  }

  /** Returns a new array of the product along {@code axis}, or of all elements, with NaN as 1. */
  public static INDArray nanprod(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 22);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the mean of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as {@code nanstd} and
   * {@code nanvar} do.
   */
  public static INDArray nanmean(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 23);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the standard deviation of the values that are not NaN, along {@code
   * axis} or of all. It divides by their number, less {@code ddof} or {@code correction} if one is
   * given.
   */
  public static INDArray nanstd(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Double ddof,
      @Nullable Double correction,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (ddof == null) {
        call.none();
      } else {
        call.real(ddof);
      }
      if (correction == null) {
        call.none();
      } else {
        call.real(correction);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 24);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the variance of the values that are not NaN, along {@code axis} or of
   * all. It divides by their number, less {@code ddof} or {@code correction} if one is given.
   * Unlike NumPy, it and {@code nanstd} keep the deviations in double precision.
   */
  public static INDArray nanvar(
      String op,
      INDArray a,
      int @Nullable [] axis,
      @Nullable DataType dtype,
      @Nullable Double ddof,
      @Nullable Double correction,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (ddof == null) {
        call.none();
      } else {
        call.real(ddof);
      }
      if (correction == null) {
        call.none();
      } else {
        call.real(correction);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 25);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the smallest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none.
   */
  public static INDArray nanmin(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 26);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the largest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none.
   */
  public static INDArray nanmax(
      String op, INDArray a, int @Nullable [] axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 27);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index of the first smallest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused.
   */
  public static INDArray nanargmin(
      String op, INDArray a, @Nullable Integer axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 28);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index of the first largest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused.
   */
  public static INDArray nanargmax(
      String op, INDArray a, @Nullable Integer axis, @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (keepdims == null) {
        call.none();
      } else {
        call.flag(keepdims);
      }
      Reply reply = call.run(TABLE | 29);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array, with NaN
   * as 0.
   */
  public static INDArray nancumsum(
      String op, INDArray a, @Nullable Integer axis, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 30);
      return reply.array();
    }
  }
}
