package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.Bridge;
import io.tadpole.internal.LaneCommand;
import io.tadpole.internal.Target;
import java.util.List;
import java.util.Optional;

/**
 * Sorting and running sums. Call these through {@link Nd4j}; this class only groups them.
 *
 * <p>NaN comes last in either direction. Where positions are given, equal elements keep their
 * order.
 */
public abstract sealed class Sorting extends Aggregation permits LinearAlgebra {
  Sorting() {}

  /** Returns a new vector of the running sums through all elements, in c order. */
  public static INDArray cumsum(INDArray x) {
    return Bridge.required("cumsum", x).cumsum(false, false).ravel();
  }

  /** Returns a new array of the running sums along {@code dimension}. */
  public static INDArray cumsum(INDArray x, int dimension) {
    return Bridge.required("cumsum", x).cumsum(dimension);
  }

  /** Sorts all elements of {@code x} in place, in c order, and returns it. */
  public static INDArray sort(INDArray x, boolean ascending) {
    BRIDGE.run("sort", LaneCommand.SORT, new Target(x), new int[0], ascending);
    return x;
  }

  /** Sorts {@code x} in place along {@code dimension}, and returns it. */
  public static INDArray sort(INDArray x, int dimension, boolean ascending) {
    BRIDGE.run("sort", LaneCommand.SORT, new Target(x), new int[] {dimension}, ascending);
    return x;
  }

  /** Returns a copy of {@code x} that is sorted along {@code dimension}. */
  public static INDArray sorted(INDArray x, int dimension, boolean ascending) {
    return BRIDGE.array("sorted", LaneCommand.SORTED, x, new int[] {dimension}, ascending);
  }

  /**
   * Sorts {@code x} in place along {@code dimension}. Returns a new array of the positions that its
   * elements had, then {@code x}. As in ND4J the positions are floating-point: FLOAT, or DOUBLE if
   * that is the default or FLOAT cannot hold them. {@link #argsort} gives LONG.
   */
  public static INDArray[] sortWithIndices(INDArray x, int dimension, boolean ascending) {
    String op = "sortWithIndices";
    List<INDArray> both =
        BRIDGE.arrays(op, LaneCommand.TOP_K, x, Optional.empty(), dimension, ascending);
    try (INDArray values = both.get(0);
        INDArray positions = both.get(1)) {
      boolean wide =
          Defaults.floatType == DataType.DOUBLE || (x.rank() > 0 && x.size(dimension) > 1 << 24);
      INDArray indices = Engine.copy(op, positions, wide ? DataType.DOUBLE : DataType.FLOAT, 'c');
      return new INDArray[] {indices, Engine.store(op, values, x)};
    }
  }

  /**
   * Returns a copy of {@code matrix} with its rows in the order of their elements in {@code
   * column}.
   */
  public static INDArray sortRows(INDArray matrix, int column, boolean ascending) {
    return BRIDGE.array("sortRows", LaneCommand.SORT_SLICES, matrix, 0, column, ascending);
  }

  /**
   * Returns a copy of {@code matrix} with its columns in the order of their elements in {@code
   * row}.
   */
  public static INDArray sortColumns(INDArray matrix, int row, boolean ascending) {
    return BRIDGE.array("sortColumns", LaneCommand.SORT_SLICES, matrix, 1, row, ascending);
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
    return BRIDGE.array("argsort", LaneCommand.ARGSORT, x, dimension, ascending);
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
    return BRIDGE
        .arrays("topK", LaneCommand.TOP_K, x, k, dimension, !largest)
        .toArray(new INDArray[0]);
  }
}
