package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import java.util.function.DoubleSupplier;

/**
 * Making ranges, grids and patterned matrices. Call these through {@link Nd4j}; this class only
 * groups them.
 */
public abstract sealed class Ranges extends Filling permits Literals {
  Ranges() {}

  /** Returns a new FLOAT vector of 0, 1, 2 and so on, below {@code end}. */
  public static INDArray arange(double end) {
    return arange(0, end, 1);
  }

  /**
   * Returns a new FLOAT vector from {@code begin} up to but not including {@code end}, in steps of
   * 1.
   */
  public static INDArray arange(double begin, double end) {
    return arange(begin, end, 1);
  }

  /** Returns a new FLOAT vector from {@code begin} up to but not including {@code end}. */
  public static INDArray arange(double begin, double end, double step) {
    return arange(DataType.FLOAT, begin, end, step);
  }

  /** Returns a new vector of 0, 1, 2 and so on, below {@code end}. */
  public static INDArray arange(DataType type, double end) {
    return arange(type, 0, end, 1);
  }

  /** Returns a new vector from {@code begin} up to but not including {@code end}, in steps of 1. */
  public static INDArray arange(DataType type, double begin, double end) {
    return arange(type, begin, end, 1);
  }

  /**
   * Returns a new vector from {@code begin} up to but not including {@code end}. Each value is
   * found as a {@code double}, and then cast.
   */
  public static INDArray arange(DataType type, double begin, double end, double step) {
    return ArrangeCalls.arange("arange", type, begin, end, step);
  }

  /** Returns a new vector of evenly spaced values that include both ends, of the default type. */
  public static INDArray linspace(long first, long last, long count) {
    return linspace(first, last, count, Defaults.type);
  }

  /** Returns a new vector of evenly spaced values that include both ends, of the default type. */
  public static INDArray linspace(double first, double last, long count) {
    return linspace(first, last, count, Defaults.type);
  }

  /** Returns a new vector of evenly spaced values that include both ends. */
  public static INDArray linspace(long first, long last, long count, DataType type) {
    return ArrangeCalls.linspace("linspace", type, first, last, count);
  }

  /** Returns a new vector of evenly spaced values that include both ends. */
  public static INDArray linspace(double first, double last, long count, DataType type) {
    return ArrangeCalls.linspace("linspace", type, first, last, count);
  }

  /**
   * Returns a new vector of {@code count} values, {@code step} apart. With whole numbers the count
   * comes before the step.
   */
  public static INDArray linspace(DataType type, long first, long count, long step) {
    return ArrangeCalls.progression("linspace", type, first, step, count);
  }

  /**
   * Returns a new vector of {@code count} values, {@code step} apart. With fractions the step comes
   * before the count.
   *
   * <p>For NumPy's answer, use {@code Np.linspace}: see "For NumPy users" in the manual.
   */
  public static INDArray linspace(DataType type, double first, double step, long count) {
    return ArrangeCalls.progression("linspace", type, first, step, count);
  }

  /** Returns a new identity matrix, of the default type. */
  public static INDArray eye(long size) {
    return eye(Defaults.type, size);
  }

  /** Returns a new identity matrix. */
  public static INDArray eye(DataType type, long size) {
    return ArrangeCalls.eye("eye", type, size, Defaults.order);
  }

  /** Returns a new matrix of ones on and below the diagonal, of the default type. */
  public static INDArray tri(int size) {
    return tri(size, size, 0);
  }

  /**
   * Returns a new square matrix of ones on and below the diagonal that is {@code k} above the main
   * one, of the default type.
   */
  public static INDArray tri(int size, int k) {
    return tri(size, size, k);
  }

  /**
   * Returns a new matrix of ones on and below the diagonal that is {@code k} above the main one, of
   * the default type.
   */
  public static INDArray tri(int rows, int columns, int k) {
    return ArrangeCalls.tri("tri", Defaults.type, new long[] {rows, columns}, k);
  }

  /** Returns a copy with zeros below the diagonal that is {@code k} above the main one. */
  public static INDArray triu(INDArray matrix, int k) {
    return ArrangeCalls.upperTriangle("triu", matrix, k);
  }

  /** Returns a new matrix with a vector on its diagonal, or a new vector of a matrix's diagonal. */
  public static INDArray diag(INDArray x) {
    return ArrangeCalls.diag("diag", x);
  }

  /**
   * Returns two new matrices: one with {@code x} as every row, and one with {@code y} as every
   * column.
   */
  public static INDArray[] meshgrid(INDArray x, INDArray y) {
    long columns = required("meshgrid", x).length();
    long rows = required("meshgrid", y).length();
    return new INDArray[] {
      ArrangeCalls.tile("meshgrid", Layouts.reshaped("meshgrid", x, columns), new long[] {rows, 1}),
      ArrangeCalls.tile("meshgrid", Layouts.reshaped("meshgrid", y, rows, 1), new long[] {columns})
    };
  }

  /** Returns a new array of the values that {@code source} gives, in c order. */
  public static INDArray generate(DataType type, DoubleSupplier source, long... shape) {
    required("generate", source);
    long length = ViewCalls.dense("generate", shape, 'c').length();
    INDArray array = ArrayCalls.unfilled("generate", type, shape, 'c');
    Storage storage = Handle.valueOf(array).storage();
    for (long i = 0; i < length; i++) {
      storage.putDouble("generate", i, source.getAsDouble());
    }
    return array;
  }
}
