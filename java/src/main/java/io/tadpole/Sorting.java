package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.LaneCalls;
import io.tadpole.internal.call.Ranked;

/**
 * Sorting. Call these through {@link Nd4j}; this class only groups them.
 *
 * <p>NaN comes last in either direction. Where positions are given, equal elements keep their
 * order.
 */
public abstract sealed class Sorting extends Scans permits LinearAlgebra {
  Sorting() {}

  /** Sorts all elements of {@code x} in place, in c order, and returns it. */
  public static INDArray sort(INDArray x, boolean ascending) {
    return LaneCalls.sort("sort", x, new int[0], ascending);
  }

  /** Sorts {@code x} in place along {@code dimension}, and returns it. */
  public static INDArray sort(INDArray x, int dimension, boolean ascending) {
    return LaneCalls.sort("sort", x, new int[] {dimension}, ascending);
  }

  /** Returns a copy of {@code x} that is sorted along {@code dimension}. */
  public static INDArray sorted(INDArray x, int dimension, boolean ascending) {
    return LaneCalls.sorted("sorted", x, new int[] {dimension}, ascending);
  }

  /**
   * Sorts {@code x} in place along {@code dimension}. Returns a new array of the positions that its
   * elements had, then {@code x}. As in ND4J the positions are floating-point: FLOAT, or DOUBLE if
   * that is the default or FLOAT cannot hold them. {@link #argsort} gives LONG.
   */
  public static INDArray[] sortWithIndices(INDArray x, int dimension, boolean ascending) {
    String op = "sortWithIndices";
    Ranked both = LaneCalls.topK(op, x, null, dimension, ascending);
    try (INDArray values = both.values();
        INDArray positions = both.positions()) {
      boolean wide =
          Defaults.floatType == DataType.DOUBLE || (x.rank() > 0 && x.size(dimension) > 1 << 24);
      INDArray indices =
          ArrayCalls.copy(op, positions, wide ? DataType.DOUBLE : DataType.FLOAT, 'c');
      return new INDArray[] {indices, ArrayCalls.store(op, values, x)};
    }
  }

  /**
   * Returns a copy of {@code matrix} with its rows in the order of their elements in {@code
   * column}.
   */
  public static INDArray sortRows(INDArray matrix, int column, boolean ascending) {
    return LaneCalls.sortSlices("sortRows", matrix, 0, column, ascending);
  }

  /**
   * Returns a copy of {@code matrix} with its columns in the order of their elements in {@code
   * row}.
   */
  public static INDArray sortColumns(INDArray matrix, int row, boolean ascending) {
    return LaneCalls.sortSlices("sortColumns", matrix, 1, row, ascending);
  }

  /**
   * Returns a new LONG array of the positions that would sort {@code x} upward along its last axis.
   */
  public static INDArray argsort(INDArray x) {
    return argsort(x, -1, true);
  }

  /**
   * Returns a new LONG array of the positions that would sort {@code x} along {@code dimension}.
   */
  public static INDArray argsort(INDArray x, int dimension, boolean ascending) {
    return LaneCalls.argsort("argsort", x, dimension, ascending);
  }

  /**
   * Returns two new arrays: the {@code k} largest elements along the last axis, largest first, and
   * their LONG positions.
   */
  public static INDArray[] topK(INDArray x, long k) {
    return topK(x, k, -1, true);
  }

  /**
   * Returns two new arrays: the {@code k} largest or smallest elements along {@code dimension}, the
   * most extreme first, and their LONG positions.
   */
  public static INDArray[] topK(INDArray x, long k, int dimension, boolean largest) {
    Ranked top = LaneCalls.topK("topK", x, k, dimension, !largest);
    return new INDArray[] {top.values(), top.positions()};
  }
}
