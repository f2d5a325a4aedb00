// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.memory.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Making and joining arrays. */
public final class NpBuildingCalls {
  private static final int TABLE = 21 << 16;

  private NpBuildingCalls() {}

  /** Returns a new array of zeros. */
  public static INDArray zeros(
      String op, long[] shape, @Nullable DataType dtype, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another
   * array's old values.
   */
  public static INDArray empty(
      String op, long[] shape, @Nullable DataType dtype, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** Returns a new array of ones. */
  public static INDArray ones(
      String op, long[] shape, @Nullable DataType dtype, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold.
   */
  public static INDArray full(
      String op, long[] shape, Object fillValue, @Nullable DataType dtype, @Nullable String order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.arrayOrNumber(fillValue);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (order == null) {
        call.none();
      } else {
        call.text(order);
      }
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too.
   */
  public static INDArray zerosLike(
      String op, INDArray a, @Nullable DataType dtype, long @Nullable [] shape) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (shape == null) {
        call.none();
      } else {
        call.integers(shape);
      }
      Reply reply = call.run(TABLE | 4);
      return reply.array();
    }
  }

  /** Returns a new array of ones, with the type and shape of {@code a} unless others are given. */
  public static INDArray onesLike(
      String op, INDArray a, @Nullable DataType dtype, long @Nullable [] shape) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (shape == null) {
        call.none();
      } else {
        call.integers(shape);
      }
      Reply reply = call.run(TABLE | 5);
      return reply.array();
    }
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given.
   */
  public static INDArray fullLike(
      String op, INDArray a, Object fillValue, @Nullable DataType dtype, long @Nullable [] shape) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(fillValue);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      if (shape == null) {
        call.none();
      } else {
        call.integers(shape);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE.
   */
  public static INDArray arange(
      String op,
      Number start,
      @Nullable Number stop,
      @Nullable Number step,
      @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.number(start);
      if (stop == null) {
        call.none();
      } else {
        call.number(stop);
      }
      if (step == null) {
        call.none();
      } else {
        call.number(step);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of {@code num} evenly spaced values. An integer type rounds them down.
   * Unlike NumPy, the ends are numbers and not arrays.
   */
  public static INDArray linspace(
      String op,
      double start,
      double stop,
      @Nullable Long num,
      @Nullable Boolean endpoint,
      @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.real(start);
      call.real(stop);
      if (num == null) {
        call.none();
      } else {
        call.integer(num);
      }
      if (endpoint == null) {
        call.none();
      } else {
        call.flag(endpoint);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of {@code num} powers of {@code base}, whose exponents are evenly spaced.
   * Unlike NumPy, the ends are numbers and not arrays.
   */
  public static INDArray logspace(
      String op,
      double start,
      double stop,
      @Nullable Long num,
      @Nullable Boolean endpoint,
      @Nullable Double base,
      @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.real(start);
      call.real(stop);
      if (num == null) {
        call.none();
      } else {
        call.integer(num);
      }
      if (endpoint == null) {
        call.none();
      } else {
        call.flag(endpoint);
      }
      if (base == null) {
        call.none();
      } else {
        call.real(base);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 9);
      return reply.array();
    }
  }

  /**
   * Returns a new vector of {@code num} values with a constant ratio. Unlike NumPy, the ends are
   * numbers and not arrays.
   */
  public static INDArray geomspace(
      String op,
      double start,
      double stop,
      @Nullable Long num,
      @Nullable Boolean endpoint,
      @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.real(start);
      call.real(stop);
      if (num == null) {
        call.none();
      } else {
        call.integer(num);
      }
      if (endpoint == null) {
        call.none();
      } else {
        call.flag(endpoint);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 10);
      return reply.array();
    }
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}.
   */
  public static INDArray eye(
      String op, long n, @Nullable Long m, @Nullable Long k, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (m == null) {
        call.none();
      } else {
        call.integer(m);
      }
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /** Returns a new identity matrix. */
  public static INDArray identity(String op, long n, @Nullable DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (dtype == null) {
        call.none();
      } else {
        call.row(dtype);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }

  /**
   * Returns a view of diagonal {@code k} of a matrix, or a new square matrix that has a vector
   * there. Unlike NumPy, the view can be written.
   */
  public static Evaluated diag(String op, INDArray v, @Nullable Long k) {
    try (Call call = Call.begin(op)) {
      call.array(v);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      Reply reply = call.run(TABLE | 13);
      return Evaluated.read(reply.record());
    }
  }

  /** Returns a copy with zeros above diagonal {@code k} of the last two axes. */
  public static INDArray tril(String op, INDArray m, @Nullable Long k) {
    try (Call call = Call.begin(op)) {
      call.array(m);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      Reply reply = call.run(TABLE | 14);
      return reply.array();
    }
  }

  /** Returns a copy with zeros below diagonal {@code k} of the last two axes. */
  public static INDArray triu(String op, INDArray m, @Nullable Long k) {
    try (Call call = Call.begin(op)) {
      call.array(m);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      Reply reply = call.run(TABLE | 15);
      return reply.array();
    }
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> trilIndices(String op, long n, @Nullable Long k, @Nullable Long m) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      if (m == null) {
        call.none();
      } else {
        call.integer(m);
      }
      Reply reply = call.run(TABLE | 16);
      return reply.list(() -> reply.array());
    }
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> triuIndices(String op, long n, @Nullable Long k, @Nullable Long m) {
    try (Call call = Call.begin(op)) {
      call.integer(n);
      if (k == null) {
        call.none();
      } else {
        call.integer(k);
      }
      if (m == null) {
        call.none();
      } else {
        call.integer(m);
      }
      Reply reply = call.run(TABLE | 17);
      return reply.list(() -> reply.array());
    }
  }

  /**
   * Returns a new array of coordinates for each vector of a grid. With the {@code indexing} {@code
   * "xy"} the first runs along a row, and with {@code "ij"} down a column. With {@code sparse},
   * each is long only on its own axis.
   */
  public static List<INDArray> meshgrid(
      String op, List<INDArray> xi, @Nullable String indexing, @Nullable Boolean sparse) {
    try (Call call = Call.begin(op)) {
      for (var xiItem : call.list(xi)) {
        call.array(xiItem);
      }
      if (indexing == null) {
        call.none();
      } else {
        call.text(indexing);
      }
      if (sparse == null) {
        call.none();
      } else {
        call.flag(sparse);
      }
      Reply reply = call.run(TABLE | 18);
      return reply.list(() -> reply.array());
    }
  }

  /** Returns a new array of the Kronecker product. */
  public static INDArray kron(String op, INDArray a, INDArray b) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.array(b);
      Reply reply = call.run(TABLE | 19);
      return reply.array();
    }
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}.
   */
  public static INDArray concat(String op, List<INDArray> arrays, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 20);
      return reply.array();
    }
  }

  /** Returns a new array of {@code arrays}, all of one shape, along a new {@code axis}. */
  public static INDArray stack(String op, List<INDArray> arrays, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 21);
      return reply.array();
    }
  }

  /** Returns a new array of {@code arrays} along the first axis, with vectors as rows. */
  public static INDArray vstack(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 22);
      return reply.array();
    }
  }

  /** Returns a new array of {@code arrays} along the second axis, or of vectors end to end. */
  public static INDArray hstack(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 23);
      return reply.array();
    }
  }

  /** Returns a new array of {@code arrays} along the second axis, with vectors as columns. */
  public static INDArray columnStack(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 24);
      return reply.array();
    }
  }

  /** Returns a new array of rows of blocks. Unlike NumPy, the lists are always two deep. */
  public static INDArray block(String op, List<List<INDArray>> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        for (var arraysItemItem : call.list(arraysItem)) {
          call.array(arraysItemItem);
        }
      }
      Reply reply = call.run(TABLE | 25);
      return reply.array();
    }
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened.
   */
  public static INDArray append(String op, INDArray arr, Object values, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(arr);
      call.arrayOrNumber(values);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 26);
      return reply.array();
    }
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(
      String op, INDArray arr, Object obj, Object values, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(arr);
      call.arrayOrNumber(obj);
      call.arrayOrNumber(values);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 27);
      return reply.array();
    }
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask.
   */
  public static INDArray delete(String op, INDArray arr, Object obj, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      call.array(arr);
      call.arrayOrNumber(obj);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 28);
      return reply.array();
    }
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold.
   */
  public static INDArray pad(
      String op,
      INDArray array,
      Object padWidth,
      @Nullable String mode,
      @Nullable Number constantValues) {
    try (Call call = Call.begin(op)) {
      call.array(array);
      call.arrayOrNumber(padWidth);
      if (mode == null) {
        call.none();
      } else {
        call.text(mode);
      }
      if (constantValues == null) {
        call.none();
      } else {
        call.number(constantValues);
      }
      Reply reply = call.run(TABLE | 29);
      return reply.array();
    }
  }

  /** Returns a view of each slice along {@code axis}, without that axis. */
  public static List<INDArray> unstack(String op, INDArray x, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 30);
      return reply.list(() -> reply.view(viewed));
    }
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices.
   */
  public static List<INDArray> split(
      String op, INDArray ary, Object indicesOrSections, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(ary);
      call.arrayOrNumber(indicesOrSections);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 31);
      return reply.list(() -> reply.view(viewed));
    }
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   */
  public static List<INDArray> arraySplit(
      String op, INDArray ary, Object indicesOrSections, @Nullable Integer axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(ary);
      call.arrayOrNumber(indicesOrSections);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 32);
      return reply.list(() -> reply.view(viewed));
    }
  }

  /** Returns a view with at least one axis. */
  public static INDArray atleast1d(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      Reply reply = call.run(TABLE | 33);
      return reply.view(viewed);
    }
  }

  /** Returns a view with at least two axes. A vector becomes a row. */
  public static INDArray atleast2d(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(a);
      Reply reply = call.run(TABLE | 34);
      return reply.view(viewed);
    }
  }
}
