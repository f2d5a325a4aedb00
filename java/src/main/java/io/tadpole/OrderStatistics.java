package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.LaneCalls;
import io.tadpole.internal.call.ScanOp;

/**
 * Scans and order statistics along axes.
 *
 * <p>A scan keeps the shape and type, except that BOOL gives LONG. A percentile {@code p} of {@code
 * n} sorted elements is interpolated at position {@code p * (n + 1) / 100}, counted from 1 and
 * clamped, as in ND4J; it is NaN if an element is. As there, the percentiles along axes longer than
 * 1 come as one vector, in c order of the other axes.
 */
public sealed interface OrderStatistics permits INDArray {
  /** Returns a new array of the running sums along {@code dimension}. */
  default INDArray cumsum(int dimension) {
    return LaneCalls.scan(
        "cumsum", ScanOp.SUM, false, false, (INDArray) this, new int[] {dimension}, Defaults.order);
  }

  /**
   * Returns a new array of the running sums along {@code dimensions}, or through all elements in c
   * order if there are none. If {@code exclusive}, each leaves out the element at its own position;
   * if {@code reverse}, they run from the end.
   */
  default INDArray cumsum(boolean exclusive, boolean reverse, int... dimensions) {
    return LaneCalls.scan(
        "cumsum", ScanOp.SUM, exclusive, reverse, (INDArray) this, dimensions, null);
  }

  /** Overwrites this array with its running sums along {@code dimension}, and returns it. */
  default INDArray cumsumi(int dimension) {
    return scanInPlace("cumsumi", ScanOp.SUM, dimension);
  }

  /** Returns a new array of the running products along {@code dimension}. */
  default INDArray cumprod(int dimension) {
    return cumprod(false, false, dimension);
  }

  /**
   * Returns a new array of the running products along {@code dimensions}, or through all elements
   * in c order if there are none. If {@code exclusive}, each leaves out the element at its own
   * position; if {@code reverse}, they run from the end.
   */
  default INDArray cumprod(boolean exclusive, boolean reverse, int... dimensions) {
    return LaneCalls.scan(
        "cumprod", ScanOp.PRODUCT, exclusive, reverse, (INDArray) this, dimensions, null);
  }

  /** Overwrites this array with its running products along {@code dimension}, and returns it. */
  default INDArray cumprodi(int dimension) {
    return scanInPlace("cumprodi", ScanOp.PRODUCT, dimension);
  }

  /**
   * Returns a new array of the medians along {@code dimensions}, or of all elements if there are
   * none.
   *
   * <p>For NumPy's answer, use {@code Np.median}: see "For NumPy users" in the manual.
   */
  default INDArray median(int... dimensions) {
    return percentiles("median", 50, dimensions);
  }

  /** Returns the median of all elements, as a Double. */
  default Number medianNumber() {
    return percentileOfAll("medianNumber", 50);
  }

  /**
   * Returns a new array of a percentile, from 0 to 100, along {@code dimensions}, or of all
   * elements if there are none.
   *
   * <p>For NumPy's answer, use {@code Np.percentile}: see "For NumPy users" in the manual.
   */
  default INDArray percentile(Number percent, int... dimensions) {
    return percentiles("percentile", percent, dimensions);
  }

  /**
   * Returns a percentile, from 0 to 100, of all elements, as a Double.
   *
   * <p>For NumPy's answer, use {@code Np.percentile}: see "For NumPy users" in the manual.
   */
  default Number percentileNumber(Number percent) {
    return percentileOfAll("percentileNumber", percent);
  }

  private INDArray scanInPlace(String op, ScanOp row, int dimension) {
    LaneCalls.scanInPlace(op, row, (INDArray) this, dimension);
    return (INDArray) this;
  }

  private INDArray percentiles(String op, Number percent, int[] dimensions) {
    DataType type = ((INDArray) this).dataType();
    return LaneCalls.percentile(
        op,
        (INDArray) this,
        Bridge.required(op, percent).doubleValue(),
        dimensions,
        type.isFPType() ? type : Defaults.floatType);
  }

  private double percentileOfAll(String op, Number percent) {
    return LaneCalls.percentile(
            op,
            (INDArray) this,
            Bridge.required(op, percent).doubleValue(),
            new int[0],
            DataType.DOUBLE)
        .getDouble(0);
  }
}
