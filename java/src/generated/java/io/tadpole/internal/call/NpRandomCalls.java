// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Random numbers from {@code Np.defaultRng}. They follow NumPy's laws, and are not its numbers.
 * Threads may share a generator. Parameters that are arrays broadcast to {@code size}. Without one,
 * a result has their shape, which may be of rank 0.
 */
public final class NpRandomCalls {
  private static final int TABLE = 30 << 16;

  private NpRandomCalls() {}

  /** Returns a new array of uniform numbers from 0 up to but not including 1. */
  public static INDArray random(
      String op, long key, long @Nullable [] size, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Returns a new array of normal numbers with mean 0 and standard deviation 1. */
  public static INDArray standardNormal(
      String op, long key, long @Nullable [] size, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays.
   */
  public static INDArray integers(
      String op,
      long key,
      long low,
      @Nullable Long high,
      long @Nullable [] size,
      @Nullable DataType dtype,
      @Nullable Boolean endpoint) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.integer(low);
      if (high == null) {
        call.none();
      } else {
        call.integer(high);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (endpoint == null) {
        call.none();
      } else {
        call.flag(endpoint);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public static INDArray uniform(
      String op, long key, @Nullable Object low, @Nullable Object high, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (low == null) {
        call.none();
      } else {
        call.arrayOrNumber(low);
      }
      if (high == null) {
        call.none();
      } else {
        call.arrayOrNumber(high);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public static INDArray normal(
      String op, long key, @Nullable Object loc, @Nullable Object scale, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (loc == null) {
        call.none();
      } else {
        call.arrayOrNumber(loc);
      }
      if (scale == null) {
        call.none();
      } else {
        call.arrayOrNumber(scale);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   */
  public static INDArray exponential(
      String op, long key, @Nullable Object scale, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (scale == null) {
        call.none();
      } else {
        call.arrayOrNumber(scale);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public static INDArray gamma(
      String op, long key, Object shape, @Nullable Object scale, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.arrayOrNumber(shape);
      if (scale == null) {
        call.none();
      } else {
        call.arrayOrNumber(scale);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /** Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. */
  public static INDArray beta(String op, long key, Object a, Object b, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.arrayOrNumber(a);
      call.arrayOrNumber(b);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials.
   */
  public static INDArray binomial(String op, long key, Object n, Object p, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.arrayOrNumber(n);
      call.arrayOrNumber(p);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. */
  public static INDArray poisson(
      String op, long key, @Nullable Object lam, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      if (lam == null) {
        call.none();
      } else {
        call.arrayOrNumber(lam);
      }
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones.
   */
  public static INDArray choice(
      String op,
      long key,
      Object a,
      long @Nullable [] size,
      @Nullable Boolean replace,
      @Nullable INDArray p,
      @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.arrayOrNumber(a);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      if (replace == null) {
        call.none();
      } else {
        call.flag(replace);
      }
      if (p == null) {
        call.none();
      } else {
        call.array(p);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order.
   */
  public static INDArray permutation(String op, long key, Object x, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.arrayOrNumber(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** Overwrites {@code x} with its slices along {@code axis} in a random order. */
  public static INDArray shuffle(String op, long key, INDArray x, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.target(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      call.run(TABLE | 12);
      return x;
    }
  }

  /**
   * Returns a new DOUBLE array of normal vectors along a last axis, with the given {@code mean} and
   * covariance. Unlike NumPy, which warns, it refuses a {@code cov} that is not symmetric and
   * positive semidefinite.
   */
  public static INDArray multivariateNormal(
      String op, long key, INDArray mean, INDArray cov, long @Nullable [] size) {
    try (Call call = Call.begin(op)) {
      call.integer(key);
      call.array(mean);
      call.array(cov);
      if (size == null) {
        call.none();
      } else {
        call.integers(size);
      }
      Reply reply = call.run(TABLE | 13);
      return reply.array();
    }
  }
}
