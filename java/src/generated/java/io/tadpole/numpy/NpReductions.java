// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpReductionsCalls;
import io.tadpole.internal.call.Results;
import java.util.List;

/**
 * Reductions and running totals, with and without NaN. Call these through {@code Np}; this class
 * only groups them.
 */
public abstract sealed class NpReductions extends NpElements permits NpStatistics {
  NpReductions() {}

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code axis}, {@code dtype}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray sum(INDArray a, Keywords keywords) {
    Keywords.check("sum", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.sum(
        "sum",
        a,
        keywords.get("sum", "axis", int[].class),
        keywords.get("sum", "dtype", DataType.class),
        keywords.get("sum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. Here {@code keepdims} is {@code false}.
   */
  public static INDArray sum(INDArray a, int... axis) {
    return NpReductionsCalls.sum(
        "sum", a, Bridge.required("sum", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray sum(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("sum", keywords, "dtype", "keepdims");
    return NpReductionsCalls.sum(
        "sum",
        a,
        Bridge.required("sum", axis),
        keywords.get("sum", "dtype", DataType.class),
        keywords.get("sum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray sum(INDArray a, int axis, Keywords keywords) {
    Keywords.check("sum", keywords, "dtype", "keepdims");
    return NpReductionsCalls.sum(
        "sum",
        a,
        new int[] {axis},
        keywords.get("sum", "dtype", DataType.class),
        keywords.get("sum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements. Integers are
   * multiplied in 64 bits. The keywords are {@code axis}, {@code dtype}, {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray prod(INDArray a, Keywords keywords) {
    Keywords.check("prod", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.prod(
        "prod",
        a,
        keywords.get("prod", "axis", int[].class),
        keywords.get("prod", "dtype", DataType.class),
        keywords.get("prod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements. Integers are
   * multiplied in 64 bits. Here {@code keepdims} is {@code false}.
   */
  public static INDArray prod(INDArray a, int... axis) {
    return NpReductionsCalls.prod(
        "prod", a, Bridge.required("prod", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements. Integers are
   * multiplied in 64 bits. The keywords are {@code dtype}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray prod(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("prod", keywords, "dtype", "keepdims");
    return NpReductionsCalls.prod(
        "prod",
        a,
        Bridge.required("prod", axis),
        keywords.get("prod", "dtype", DataType.class),
        keywords.get("prod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements. Integers are
   * multiplied in 64 bits. The keywords are {@code dtype}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray prod(INDArray a, int axis, Keywords keywords) {
    Keywords.check("prod", keywords, "dtype", "keepdims");
    return NpReductionsCalls.prod(
        "prod",
        a,
        new int[] {axis},
        keywords.get("prod", "dtype", DataType.class),
        keywords.get("prod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Integers give DOUBLE.
   * Unlike NumPy, {@code dtype} must be a floating-point type, here and in the other means and
   * variances. The keywords are {@code axis}, {@code dtype}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray mean(INDArray a, Keywords keywords) {
    Keywords.check("mean", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.mean(
        "mean",
        a,
        keywords.get("mean", "axis", int[].class),
        keywords.get("mean", "dtype", DataType.class),
        keywords.get("mean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Integers give DOUBLE.
   * Unlike NumPy, {@code dtype} must be a floating-point type, here and in the other means and
   * variances. Here {@code keepdims} is {@code false}.
   */
  public static INDArray mean(INDArray a, int... axis) {
    return NpReductionsCalls.mean(
        "mean", a, Bridge.required("mean", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Integers give DOUBLE.
   * Unlike NumPy, {@code dtype} must be a floating-point type, here and in the other means and
   * variances. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray mean(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("mean", keywords, "dtype", "keepdims");
    return NpReductionsCalls.mean(
        "mean",
        a,
        Bridge.required("mean", axis),
        keywords.get("mean", "dtype", DataType.class),
        keywords.get("mean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Integers give DOUBLE.
   * Unlike NumPy, {@code dtype} must be a floating-point type, here and in the other means and
   * variances. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray mean(INDArray a, int axis, Keywords keywords) {
    Keywords.check("mean", keywords, "dtype", "keepdims");
    return NpReductionsCalls.mean(
        "mean",
        a,
        new int[] {axis},
        keywords.get("mean", "dtype", DataType.class),
        keywords.get("mean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation along {@code axis}, or of all elements. It
   * divides by n, less {@code ddof} or {@code correction} if one is given. The keywords are {@code
   * axis}, {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray std(INDArray a, Keywords keywords) {
    Keywords.check("std", keywords, "axis", "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.std(
        "std",
        a,
        keywords.get("std", "axis", int[].class),
        keywords.get("std", "dtype", DataType.class),
        keywords.get("std", "ddof", Double.class),
        keywords.get("std", "correction", Double.class),
        keywords.get("std", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation along {@code axis}, or of all elements. It
   * divides by n, less {@code ddof} or {@code correction} if one is given. Here {@code keepdims} is
   * {@code false}.
   */
  public static INDArray std(INDArray a, int... axis) {
    return NpReductionsCalls.std(
        "std", a, Bridge.required("std", axis).length == 0 ? null : axis, null, null, null, null);
  }

  /**
   * Returns a new array of the standard deviation along {@code axis}, or of all elements. It
   * divides by n, less {@code ddof} or {@code correction} if one is given. The keywords are {@code
   * dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray std(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("std", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.std(
        "std",
        a,
        Bridge.required("std", axis),
        keywords.get("std", "dtype", DataType.class),
        keywords.get("std", "ddof", Double.class),
        keywords.get("std", "correction", Double.class),
        keywords.get("std", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation along {@code axis}, or of all elements. It
   * divides by n, less {@code ddof} or {@code correction} if one is given. The keywords are {@code
   * dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray std(INDArray a, int axis, Keywords keywords) {
    Keywords.check("std", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.std(
        "std",
        a,
        new int[] {axis},
        keywords.get("std", "dtype", DataType.class),
        keywords.get("std", "ddof", Double.class),
        keywords.get("std", "correction", Double.class),
        keywords.get("std", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance along {@code axis}, or of all elements. It divides by n,
   * less {@code ddof} or {@code correction} if one is given. The keywords are {@code axis}, {@code
   * dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray var(INDArray a, Keywords keywords) {
    Keywords.check("var", keywords, "axis", "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.variance(
        "var",
        a,
        keywords.get("var", "axis", int[].class),
        keywords.get("var", "dtype", DataType.class),
        keywords.get("var", "ddof", Double.class),
        keywords.get("var", "correction", Double.class),
        keywords.get("var", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance along {@code axis}, or of all elements. It divides by n,
   * less {@code ddof} or {@code correction} if one is given. Here {@code keepdims} is {@code
   * false}.
   */
  public static INDArray var(INDArray a, int... axis) {
    return NpReductionsCalls.variance(
        "var", a, Bridge.required("var", axis).length == 0 ? null : axis, null, null, null, null);
  }

  /**
   * Returns a new array of the variance along {@code axis}, or of all elements. It divides by n,
   * less {@code ddof} or {@code correction} if one is given. The keywords are {@code dtype}, {@code
   * ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray var(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("var", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.variance(
        "var",
        a,
        Bridge.required("var", axis),
        keywords.get("var", "dtype", DataType.class),
        keywords.get("var", "ddof", Double.class),
        keywords.get("var", "correction", Double.class),
        keywords.get("var", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance along {@code axis}, or of all elements. It divides by n,
   * less {@code ddof} or {@code correction} if one is given. The keywords are {@code dtype}, {@code
   * ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray var(INDArray a, int axis, Keywords keywords) {
    Keywords.check("var", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.variance(
        "var",
        a,
        new int[] {axis},
        keywords.get("var", "dtype", DataType.class),
        keywords.get("var", "ddof", Double.class),
        keywords.get("var", "correction", Double.class),
        keywords.get("var", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray min(INDArray a, Keywords keywords) {
    Keywords.check("min", keywords, "axis", "keepdims");
    return NpReductionsCalls.min(
        "min",
        a,
        keywords.get("min", "axis", int[].class),
        keywords.get("min", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. Here {@code keepdims} is {@code false}.
   */
  public static INDArray min(INDArray a, int... axis) {
    return NpReductionsCalls.min(
        "min", a, Bridge.required("min", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray min(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("min", keywords, "keepdims");
    return NpReductionsCalls.min(
        "min", a, Bridge.required("min", axis), keywords.get("min", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray min(INDArray a, int axis, Keywords keywords) {
    Keywords.check("min", keywords, "keepdims");
    return NpReductionsCalls.min(
        "min", a, new int[] {axis}, keywords.get("min", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray amin(INDArray a, Keywords keywords) {
    Keywords.check("amin", keywords, "axis", "keepdims");
    return NpReductionsCalls.min(
        "amin",
        a,
        keywords.get("amin", "axis", int[].class),
        keywords.get("amin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. Here {@code keepdims} is {@code false}.
   */
  public static INDArray amin(INDArray a, int... axis) {
    return NpReductionsCalls.min(
        "amin", a, Bridge.required("amin", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray amin(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("amin", keywords, "keepdims");
    return NpReductionsCalls.min(
        "amin", a, Bridge.required("amin", axis), keywords.get("amin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray amin(INDArray a, int axis, Keywords keywords) {
    Keywords.check("amin", keywords, "keepdims");
    return NpReductionsCalls.min(
        "amin", a, new int[] {axis}, keywords.get("amin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray max(INDArray a, Keywords keywords) {
    Keywords.check("max", keywords, "axis", "keepdims");
    return NpReductionsCalls.max(
        "max",
        a,
        keywords.get("max", "axis", int[].class),
        keywords.get("max", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. Here {@code keepdims} is {@code false}.
   */
  public static INDArray max(INDArray a, int... axis) {
    return NpReductionsCalls.max(
        "max", a, Bridge.required("max", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray max(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("max", keywords, "keepdims");
    return NpReductionsCalls.max(
        "max", a, Bridge.required("max", axis), keywords.get("max", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray max(INDArray a, int axis, Keywords keywords) {
    Keywords.check("max", keywords, "keepdims");
    return NpReductionsCalls.max(
        "max", a, new int[] {axis}, keywords.get("max", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray amax(INDArray a, Keywords keywords) {
    Keywords.check("amax", keywords, "axis", "keepdims");
    return NpReductionsCalls.max(
        "amax",
        a,
        keywords.get("amax", "axis", int[].class),
        keywords.get("amax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. Here {@code keepdims} is {@code false}.
   */
  public static INDArray amax(INDArray a, int... axis) {
    return NpReductionsCalls.max(
        "amax", a, Bridge.required("amax", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray amax(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("amax", keywords, "keepdims");
    return NpReductionsCalls.max(
        "amax", a, Bridge.required("amax", axis), keywords.get("amax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value along {@code axis}, or of all. It is NaN if any value
   * is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray amax(INDArray a, int axis, Keywords keywords) {
    Keywords.check("amax", keywords, "keepdims");
    return NpReductionsCalls.max(
        "amax", a, new int[] {axis}, keywords.get("amax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value less the smallest, along {@code axis} or of all
   * elements. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray ptp(INDArray a, Keywords keywords) {
    Keywords.check("ptp", keywords, "axis", "keepdims");
    return NpReductionsCalls.ptp(
        "ptp",
        a,
        keywords.get("ptp", "axis", int[].class),
        keywords.get("ptp", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value less the smallest, along {@code axis} or of all
   * elements. Here {@code keepdims} is {@code false}.
   */
  public static INDArray ptp(INDArray a, int... axis) {
    return NpReductionsCalls.ptp(
        "ptp", a, Bridge.required("ptp", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the largest value less the smallest, along {@code axis} or of all
   * elements. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray ptp(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("ptp", keywords, "keepdims");
    return NpReductionsCalls.ptp(
        "ptp", a, Bridge.required("ptp", axis), keywords.get("ptp", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value less the smallest, along {@code axis} or of all
   * elements. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray ptp(INDArray a, int axis, Keywords keywords) {
    Keywords.check("ptp", keywords, "keepdims");
    return NpReductionsCalls.ptp(
        "ptp", a, new int[] {axis}, keywords.get("ptp", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first smallest value or NaN, along {@code axis} or in
   * the flattened array. Here {@code keepdims} is {@code false}.
   */
  public static INDArray argmin(INDArray a) {
    return NpReductionsCalls.argmin("argmin", a, null, null);
  }

  /**
   * Returns a new array of the index of the first smallest value or NaN, along {@code axis} or in
   * the flattened array. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray argmin(INDArray a, Keywords keywords) {
    Keywords.check("argmin", keywords, "axis", "keepdims");
    return NpReductionsCalls.argmin(
        "argmin",
        a,
        keywords.get("argmin", "axis", Integer.class),
        keywords.get("argmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first smallest value or NaN, along {@code axis} or in
   * the flattened array. Here {@code keepdims} is {@code false}.
   */
  public static INDArray argmin(INDArray a, int axis) {
    return NpReductionsCalls.argmin("argmin", a, axis, null);
  }

  /**
   * Returns a new array of the index of the first smallest value or NaN, along {@code axis} or in
   * the flattened array. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray argmin(INDArray a, int axis, Keywords keywords) {
    Keywords.check("argmin", keywords, "keepdims");
    return NpReductionsCalls.argmin(
        "argmin", a, axis, keywords.get("argmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first largest value or NaN, along {@code axis} or in
   * the flattened array. Here {@code keepdims} is {@code false}.
   */
  public static INDArray argmax(INDArray a) {
    return NpReductionsCalls.argmax("argmax", a, null, null);
  }

  /**
   * Returns a new array of the index of the first largest value or NaN, along {@code axis} or in
   * the flattened array. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray argmax(INDArray a, Keywords keywords) {
    Keywords.check("argmax", keywords, "axis", "keepdims");
    return NpReductionsCalls.argmax(
        "argmax",
        a,
        keywords.get("argmax", "axis", Integer.class),
        keywords.get("argmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first largest value or NaN, along {@code axis} or in
   * the flattened array. Here {@code keepdims} is {@code false}.
   */
  public static INDArray argmax(INDArray a, int axis) {
    return NpReductionsCalls.argmax("argmax", a, axis, null);
  }

  /**
   * Returns a new array of the index of the first largest value or NaN, along {@code axis} or in
   * the flattened array. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray argmax(INDArray a, int axis, Keywords keywords) {
    Keywords.check("argmax", keywords, "keepdims");
    return NpReductionsCalls.argmax(
        "argmax", a, axis, keywords.get("argmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether no value is zero, along {@code axis} or at all. The keywords are
   * {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray all(INDArray a, Keywords keywords) {
    Keywords.check("all", keywords, "axis", "keepdims");
    return NpReductionsCalls.all(
        "all",
        a,
        keywords.get("all", "axis", int[].class),
        keywords.get("all", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether no value is zero, along {@code axis} or at all. Here {@code
   * keepdims} is {@code false}.
   */
  public static INDArray all(INDArray a, int... axis) {
    return NpReductionsCalls.all(
        "all", a, Bridge.required("all", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of whether no value is zero, along {@code axis} or at all. The keywords are
   * {@code keepdims} (by default {@code false}).
   */
  public static INDArray all(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("all", keywords, "keepdims");
    return NpReductionsCalls.all(
        "all", a, Bridge.required("all", axis), keywords.get("all", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether no value is zero, along {@code axis} or at all. The keywords are
   * {@code keepdims} (by default {@code false}).
   */
  public static INDArray all(INDArray a, int axis, Keywords keywords) {
    Keywords.check("all", keywords, "keepdims");
    return NpReductionsCalls.all(
        "all", a, new int[] {axis}, keywords.get("all", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether some value is not zero, along {@code axis} or at all. The
   * keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray any(INDArray a, Keywords keywords) {
    Keywords.check("any", keywords, "axis", "keepdims");
    return NpReductionsCalls.any(
        "any",
        a,
        keywords.get("any", "axis", int[].class),
        keywords.get("any", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether some value is not zero, along {@code axis} or at all. Here
   * {@code keepdims} is {@code false}.
   */
  public static INDArray any(INDArray a, int... axis) {
    return NpReductionsCalls.any(
        "any", a, Bridge.required("any", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of whether some value is not zero, along {@code axis} or at all. The
   * keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray any(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("any", keywords, "keepdims");
    return NpReductionsCalls.any(
        "any", a, Bridge.required("any", axis), keywords.get("any", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of whether some value is not zero, along {@code axis} or at all. The
   * keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray any(INDArray a, int axis, Keywords keywords) {
    Keywords.check("any", keywords, "keepdims");
    return NpReductionsCalls.any(
        "any", a, new int[] {axis}, keywords.get("any", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the number of values that are not zero, along {@code axis} or in all.
   * The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray countNonzero(INDArray a, Keywords keywords) {
    Keywords.check("countNonzero", keywords, "axis", "keepdims");
    return NpReductionsCalls.countNonzero(
        "countNonzero",
        a,
        keywords.get("countNonzero", "axis", int[].class),
        keywords.get("countNonzero", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the number of values that are not zero, along {@code axis} or in all.
   * Here {@code keepdims} is {@code false}.
   */
  public static INDArray countNonzero(INDArray a, int... axis) {
    return NpReductionsCalls.countNonzero(
        "countNonzero", a, Bridge.required("countNonzero", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the number of values that are not zero, along {@code axis} or in all.
   * The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray countNonzero(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("countNonzero", keywords, "keepdims");
    return NpReductionsCalls.countNonzero(
        "countNonzero",
        a,
        Bridge.required("countNonzero", axis),
        keywords.get("countNonzero", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the number of values that are not zero, along {@code axis} or in all.
   * The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray countNonzero(INDArray a, int axis, Keywords keywords) {
    Keywords.check("countNonzero", keywords, "keepdims");
    return NpReductionsCalls.countNonzero(
        "countNonzero",
        a,
        new int[] {axis},
        keywords.get("countNonzero", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements, by {@code weights} of
   * the shape of {@code a} or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it
   * gives an empty result where there is no lane to average. The keywords are {@code axis}, {@code
   * weights}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray average(INDArray a, Keywords keywords) {
    Keywords.check("average", keywords, "axis", "weights", "keepdims");
    return NpReductionsCalls.average(
        "average",
        a,
        keywords.get("average", "axis", int[].class),
        keywords.get("average", "weights", INDArray.class),
        keywords.get("average", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements, by {@code weights} of
   * the shape of {@code a} or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it
   * gives an empty result where there is no lane to average. Here {@code keepdims} is {@code
   * false}.
   */
  public static INDArray average(INDArray a, int... axis) {
    return NpReductionsCalls.average(
        "average", a, Bridge.required("average", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements, by {@code weights} of
   * the shape of {@code a} or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it
   * gives an empty result where there is no lane to average. The keywords are {@code weights},
   * {@code keepdims} (by default {@code false}).
   */
  public static INDArray average(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("average", keywords, "weights", "keepdims");
    return NpReductionsCalls.average(
        "average",
        a,
        Bridge.required("average", axis),
        keywords.get("average", "weights", INDArray.class),
        keywords.get("average", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements, by {@code weights} of
   * the shape of {@code a} or of those axes. Weights that add up to 0 are refused. Unlike NumPy, it
   * gives an empty result where there is no lane to average. The keywords are {@code weights},
   * {@code keepdims} (by default {@code false}).
   */
  public static INDArray average(INDArray a, int axis, Keywords keywords) {
    Keywords.check("average", keywords, "weights", "keepdims");
    return NpReductionsCalls.average(
        "average",
        a,
        new int[] {axis},
        keywords.get("average", "weights", INDArray.class),
        keywords.get("average", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array. Unlike
   * NumPy, running totals of floats are kept in double precision, and rounded for each result.
   */
  public static INDArray cumsum(INDArray a) {
    return NpReductionsCalls.cumsum("cumsum", a, null, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array. Unlike
   * NumPy, running totals of floats are kept in double precision, and rounded for each result. The
   * keywords are {@code axis}, {@code dtype}.
   */
  public static INDArray cumsum(INDArray a, Keywords keywords) {
    Keywords.check("cumsum", keywords, "axis", "dtype");
    return NpReductionsCalls.cumsum(
        "cumsum",
        a,
        keywords.get("cumsum", "axis", Integer.class),
        keywords.get("cumsum", "dtype", DataType.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array. Unlike
   * NumPy, running totals of floats are kept in double precision, and rounded for each result.
   */
  public static INDArray cumsum(INDArray a, int axis) {
    return NpReductionsCalls.cumsum("cumsum", a, axis, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array. Unlike
   * NumPy, running totals of floats are kept in double precision, and rounded for each result. The
   * keywords are {@code dtype}.
   */
  public static INDArray cumsum(INDArray a, int axis, Keywords keywords) {
    Keywords.check("cumsum", keywords, "dtype");
    return NpReductionsCalls.cumsum(
        "cumsum", a, axis, keywords.get("cumsum", "dtype", DataType.class));
  }

  /** Returns a new array of the running products along {@code axis}, or of the flattened array. */
  public static INDArray cumprod(INDArray a) {
    return NpReductionsCalls.cumprod("cumprod", a, null, null);
  }

  /**
   * Returns a new array of the running products along {@code axis}, or of the flattened array. The
   * keywords are {@code axis}, {@code dtype}.
   */
  public static INDArray cumprod(INDArray a, Keywords keywords) {
    Keywords.check("cumprod", keywords, "axis", "dtype");
    return NpReductionsCalls.cumprod(
        "cumprod",
        a,
        keywords.get("cumprod", "axis", Integer.class),
        keywords.get("cumprod", "dtype", DataType.class));
  }

  /** Returns a new array of the running products along {@code axis}, or of the flattened array. */
  public static INDArray cumprod(INDArray a, int axis) {
    return NpReductionsCalls.cumprod("cumprod", a, axis, null);
  }

  /**
   * Returns a new array of the running products along {@code axis}, or of the flattened array. The
   * keywords are {@code dtype}.
   */
  public static INDArray cumprod(INDArray a, int axis, Keywords keywords) {
    Keywords.check("cumprod", keywords, "dtype");
    return NpReductionsCalls.cumprod(
        "cumprod", a, axis, keywords.get("cumprod", "dtype", DataType.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, which a vector does not need. With
   * {@code includeInitial} they begin with 0. Here {@code includeInitial} is {@code false}.
   */
  public static INDArray cumulativeSum(INDArray x) {
    return NpReductionsCalls.cumulativeSum("cumulativeSum", x, null, null, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, which a vector does not need. With
   * {@code includeInitial} they begin with 0. The keywords are {@code axis}, {@code dtype}, {@code
   * includeInitial} (by default {@code false}).
   */
  public static INDArray cumulativeSum(INDArray x, Keywords keywords) {
    Keywords.check("cumulativeSum", keywords, "axis", "dtype", "includeInitial");
    return NpReductionsCalls.cumulativeSum(
        "cumulativeSum",
        x,
        keywords.get("cumulativeSum", "axis", Integer.class),
        keywords.get("cumulativeSum", "dtype", DataType.class),
        keywords.get("cumulativeSum", "includeInitial", Boolean.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, which a vector does not need. With
   * {@code includeInitial} they begin with 0. Here {@code includeInitial} is {@code false}.
   */
  public static INDArray cumulativeSum(INDArray x, int axis) {
    return NpReductionsCalls.cumulativeSum("cumulativeSum", x, axis, null, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, which a vector does not need. With
   * {@code includeInitial} they begin with 0. The keywords are {@code dtype}, {@code
   * includeInitial} (by default {@code false}).
   */
  public static INDArray cumulativeSum(INDArray x, int axis, Keywords keywords) {
    Keywords.check("cumulativeSum", keywords, "dtype", "includeInitial");
    return NpReductionsCalls.cumulativeSum(
        "cumulativeSum",
        x,
        axis,
        keywords.get("cumulativeSum", "dtype", DataType.class),
        keywords.get("cumulativeSum", "includeInitial", Boolean.class));
  }

  /**
   * Returns a new array of the running products along {@code axis}, which a vector does not need.
   * With {@code includeInitial} they begin with 1. Here {@code includeInitial} is {@code false}.
   */
  public static INDArray cumulativeProd(INDArray x) {
    return NpReductionsCalls.cumulativeProd("cumulativeProd", x, null, null, null);
  }

  /**
   * Returns a new array of the running products along {@code axis}, which a vector does not need.
   * With {@code includeInitial} they begin with 1. The keywords are {@code axis}, {@code dtype},
   * {@code includeInitial} (by default {@code false}).
   */
  public static INDArray cumulativeProd(INDArray x, Keywords keywords) {
    Keywords.check("cumulativeProd", keywords, "axis", "dtype", "includeInitial");
    return NpReductionsCalls.cumulativeProd(
        "cumulativeProd",
        x,
        keywords.get("cumulativeProd", "axis", Integer.class),
        keywords.get("cumulativeProd", "dtype", DataType.class),
        keywords.get("cumulativeProd", "includeInitial", Boolean.class));
  }

  /**
   * Returns a new array of the running products along {@code axis}, which a vector does not need.
   * With {@code includeInitial} they begin with 1. Here {@code includeInitial} is {@code false}.
   */
  public static INDArray cumulativeProd(INDArray x, int axis) {
    return NpReductionsCalls.cumulativeProd("cumulativeProd", x, axis, null, null);
  }

  /**
   * Returns a new array of the running products along {@code axis}, which a vector does not need.
   * With {@code includeInitial} they begin with 1. The keywords are {@code dtype}, {@code
   * includeInitial} (by default {@code false}).
   */
  public static INDArray cumulativeProd(INDArray x, int axis, Keywords keywords) {
    Keywords.check("cumulativeProd", keywords, "dtype", "includeInitial");
    return NpReductionsCalls.cumulativeProd(
        "cumulativeProd",
        x,
        axis,
        keywords.get("cumulativeProd", "dtype", DataType.class),
        keywords.get("cumulativeProd", "includeInitial", Boolean.class));
  }

  /**
   * Returns a new array of the largest value so far along {@code axis}, as NumPy's {@code
   * maximum.accumulate} does. Here {@code axis} is {@code 0}.
   */
  public static INDArray maximumAccumulate(INDArray a) {
    return NpReductionsCalls.maximumAccumulate("maximumAccumulate", a, null);
  }

  /**
   * Returns a new array of the largest value so far along {@code axis}, as NumPy's {@code
   * maximum.accumulate} does. The keywords are {@code axis} (by default {@code 0}).
   */
  public static INDArray maximumAccumulate(INDArray a, Keywords keywords) {
    Keywords.check("maximumAccumulate", keywords, "axis");
    return NpReductionsCalls.maximumAccumulate(
        "maximumAccumulate", a, keywords.get("maximumAccumulate", "axis", Integer.class));
  }

  /**
   * Returns a new array of the largest value so far along {@code axis}, as NumPy's {@code
   * maximum.accumulate} does.
   */
  public static INDArray maximumAccumulate(INDArray a, int axis) {
    return NpReductionsCalls.maximumAccumulate("maximumAccumulate", a, axis);
  }

  /**
   * Returns a new array of the smallest value so far along {@code axis}, as NumPy's {@code
   * minimum.accumulate} does. Here {@code axis} is {@code 0}.
   */
  public static INDArray minimumAccumulate(INDArray a) {
    return NpReductionsCalls.minimumAccumulate("minimumAccumulate", a, null);
  }

  /**
   * Returns a new array of the smallest value so far along {@code axis}, as NumPy's {@code
   * minimum.accumulate} does. The keywords are {@code axis} (by default {@code 0}).
   */
  public static INDArray minimumAccumulate(INDArray a, Keywords keywords) {
    Keywords.check("minimumAccumulate", keywords, "axis");
    return NpReductionsCalls.minimumAccumulate(
        "minimumAccumulate", a, keywords.get("minimumAccumulate", "axis", Integer.class));
  }

  /**
   * Returns a new array of the smallest value so far along {@code axis}, as NumPy's {@code
   * minimum.accumulate} does.
   */
  public static INDArray minimumAccumulate(INDArray a, int axis) {
    return NpReductionsCalls.minimumAccumulate("minimumAccumulate", a, axis);
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first. Here {@code n} is {@code 1}, {@code axis} is {@code -1}.
   */
  public static INDArray diff(INDArray a) {
    var result = NpReductionsCalls.diff("diff", a, null, null, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first. The keywords are {@code n} (by default {@code 1}), {@code axis} (by default
   * {@code -1}), {@code prepend}, {@code append}.
   */
  public static INDArray diff(INDArray a, Keywords keywords) {
    Keywords.check("diff", keywords, "n", "axis", "prepend", "append");
    var result = NpReductionsCalls.diff(
        "diff",
        a,
        keywords.get("diff", "n", Long.class),
        keywords.get("diff", "axis", Integer.class),
        keywords.get("diff", "prepend", Object.class),
        keywords.get("diff", "append", Object.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first. Here {@code axis} is {@code -1}.
   */
  public static INDArray diff(INDArray a, long n) {
    var result = NpReductionsCalls.diff("diff", a, n, null, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first. The keywords are {@code axis} (by default {@code -1}), {@code prepend}, {@code
   * append}.
   */
  public static INDArray diff(INDArray a, long n, Keywords keywords) {
    Keywords.check("diff", keywords, "axis", "prepend", "append");
    var result = NpReductionsCalls.diff(
        "diff",
        a,
        n,
        keywords.get("diff", "axis", Integer.class),
        keywords.get("diff", "prepend", Object.class),
        keywords.get("diff", "append", Object.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first.
   */
  public static INDArray diff(INDArray a, long n, int axis) {
    var result = NpReductionsCalls.diff("diff", a, n, axis, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of each element less the one before it along {@code axis}, taken {@code n}
   * times over, or a view if {@code n} is 0. {@code prepend} and {@code append} are joined to
   * {@code a} first. The keywords are {@code prepend}, {@code append}.
   */
  public static INDArray diff(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("diff", keywords, "prepend", "append");
    var result = NpReductionsCalls.diff(
        "diff",
        a,
        n,
        axis,
        keywords.get("diff", "prepend", Object.class),
        keywords.get("diff", "append", Object.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements, with NaN as 0. The
   * keywords are {@code axis}, {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nansum(INDArray a, Keywords keywords) {
    Keywords.check("nansum", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.nansum(
        "nansum",
        a,
        keywords.get("nansum", "axis", int[].class),
        keywords.get("nansum", "dtype", DataType.class),
        keywords.get("nansum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements, with NaN as 0. Here
   * {@code keepdims} is {@code false}.
   */
  public static INDArray nansum(INDArray a, int... axis) {
    return NpReductionsCalls.nansum(
        "nansum", a, Bridge.required("nansum", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements, with NaN as 0. The
   * keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nansum(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nansum", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nansum(
        "nansum",
        a,
        Bridge.required("nansum", axis),
        keywords.get("nansum", "dtype", DataType.class),
        keywords.get("nansum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements, with NaN as 0. The
   * keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nansum(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nansum", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nansum(
        "nansum",
        a,
        new int[] {axis},
        keywords.get("nansum", "dtype", DataType.class),
        keywords.get("nansum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements, with NaN as 1. The
   * keywords are {@code axis}, {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanprod(INDArray a, Keywords keywords) {
    Keywords.check("nanprod", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.nanprod(
        "nanprod",
        a,
        keywords.get("nanprod", "axis", int[].class),
        keywords.get("nanprod", "dtype", DataType.class),
        keywords.get("nanprod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements, with NaN as 1. Here
   * {@code keepdims} is {@code false}.
   */
  public static INDArray nanprod(INDArray a, int... axis) {
    return NpReductionsCalls.nanprod(
        "nanprod", a, Bridge.required("nanprod", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements, with NaN as 1. The
   * keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanprod(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanprod", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nanprod(
        "nanprod",
        a,
        Bridge.required("nanprod", axis),
        keywords.get("nanprod", "dtype", DataType.class),
        keywords.get("nanprod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the product along {@code axis}, or of all elements, with NaN as 1. The
   * keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanprod(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanprod", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nanprod(
        "nanprod",
        a,
        new int[] {axis},
        keywords.get("nanprod", "dtype", DataType.class),
        keywords.get("nanprod", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as {@code nanstd} and
   * {@code nanvar} do. The keywords are {@code axis}, {@code dtype}, {@code keepdims} (by default
   * {@code false}).
   */
  public static INDArray nanmean(INDArray a, Keywords keywords) {
    Keywords.check("nanmean", keywords, "axis", "dtype", "keepdims");
    return NpReductionsCalls.nanmean(
        "nanmean",
        a,
        keywords.get("nanmean", "axis", int[].class),
        keywords.get("nanmean", "dtype", DataType.class),
        keywords.get("nanmean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as {@code nanstd} and
   * {@code nanvar} do. Here {@code keepdims} is {@code false}.
   */
  public static INDArray nanmean(INDArray a, int... axis) {
    return NpReductionsCalls.nanmean(
        "nanmean", a, Bridge.required("nanmean", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the mean of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as {@code nanstd} and
   * {@code nanvar} do. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmean(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanmean", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nanmean(
        "nanmean",
        a,
        Bridge.required("nanmean", axis),
        keywords.get("nanmean", "dtype", DataType.class),
        keywords.get("nanmean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the mean of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Unlike NumPy, it refuses an axis at rank 0, as {@code nanstd} and
   * {@code nanvar} do. The keywords are {@code dtype}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmean(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanmean", keywords, "dtype", "keepdims");
    return NpReductionsCalls.nanmean(
        "nanmean",
        a,
        new int[] {axis},
        keywords.get("nanmean", "dtype", DataType.class),
        keywords.get("nanmean", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation of the values that are not NaN, along {@code
   * axis} or of all. It divides by their number, less {@code ddof} or {@code correction} if one is
   * given. The keywords are {@code axis}, {@code dtype}, {@code ddof}, {@code correction}, {@code
   * keepdims} (by default {@code false}).
   */
  public static INDArray nanstd(INDArray a, Keywords keywords) {
    Keywords.check("nanstd", keywords, "axis", "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanstd(
        "nanstd",
        a,
        keywords.get("nanstd", "axis", int[].class),
        keywords.get("nanstd", "dtype", DataType.class),
        keywords.get("nanstd", "ddof", Double.class),
        keywords.get("nanstd", "correction", Double.class),
        keywords.get("nanstd", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation of the values that are not NaN, along {@code
   * axis} or of all. It divides by their number, less {@code ddof} or {@code correction} if one is
   * given. Here {@code keepdims} is {@code false}.
   */
  public static INDArray nanstd(INDArray a, int... axis) {
    return NpReductionsCalls.nanstd(
        "nanstd",
        a,
        Bridge.required("nanstd", axis).length == 0 ? null : axis,
        null,
        null,
        null,
        null);
  }

  /**
   * Returns a new array of the standard deviation of the values that are not NaN, along {@code
   * axis} or of all. It divides by their number, less {@code ddof} or {@code correction} if one is
   * given. The keywords are {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanstd(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanstd", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanstd(
        "nanstd",
        a,
        Bridge.required("nanstd", axis),
        keywords.get("nanstd", "dtype", DataType.class),
        keywords.get("nanstd", "ddof", Double.class),
        keywords.get("nanstd", "correction", Double.class),
        keywords.get("nanstd", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the standard deviation of the values that are not NaN, along {@code
   * axis} or of all. It divides by their number, less {@code ddof} or {@code correction} if one is
   * given. The keywords are {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanstd(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanstd", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanstd(
        "nanstd",
        a,
        new int[] {axis},
        keywords.get("nanstd", "dtype", DataType.class),
        keywords.get("nanstd", "ddof", Double.class),
        keywords.get("nanstd", "correction", Double.class),
        keywords.get("nanstd", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance of the values that are not NaN, along {@code axis} or of
   * all. It divides by their number, less {@code ddof} or {@code correction} if one is given.
   * Unlike NumPy, it and {@code nanstd} keep the deviations in double precision. The keywords are
   * {@code axis}, {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default
   * {@code false}).
   */
  public static INDArray nanvar(INDArray a, Keywords keywords) {
    Keywords.check("nanvar", keywords, "axis", "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanvar(
        "nanvar",
        a,
        keywords.get("nanvar", "axis", int[].class),
        keywords.get("nanvar", "dtype", DataType.class),
        keywords.get("nanvar", "ddof", Double.class),
        keywords.get("nanvar", "correction", Double.class),
        keywords.get("nanvar", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance of the values that are not NaN, along {@code axis} or of
   * all. It divides by their number, less {@code ddof} or {@code correction} if one is given.
   * Unlike NumPy, it and {@code nanstd} keep the deviations in double precision. Here {@code
   * keepdims} is {@code false}.
   */
  public static INDArray nanvar(INDArray a, int... axis) {
    return NpReductionsCalls.nanvar(
        "nanvar",
        a,
        Bridge.required("nanvar", axis).length == 0 ? null : axis,
        null,
        null,
        null,
        null);
  }

  /**
   * Returns a new array of the variance of the values that are not NaN, along {@code axis} or of
   * all. It divides by their number, less {@code ddof} or {@code correction} if one is given.
   * Unlike NumPy, it and {@code nanstd} keep the deviations in double precision. The keywords are
   * {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanvar(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanvar", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanvar(
        "nanvar",
        a,
        Bridge.required("nanvar", axis),
        keywords.get("nanvar", "dtype", DataType.class),
        keywords.get("nanvar", "ddof", Double.class),
        keywords.get("nanvar", "correction", Double.class),
        keywords.get("nanvar", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the variance of the values that are not NaN, along {@code axis} or of
   * all. It divides by their number, less {@code ddof} or {@code correction} if one is given.
   * Unlike NumPy, it and {@code nanstd} keep the deviations in double precision. The keywords are
   * {@code dtype}, {@code ddof}, {@code correction}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanvar(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanvar", keywords, "dtype", "ddof", "correction", "keepdims");
    return NpReductionsCalls.nanvar(
        "nanvar",
        a,
        new int[] {axis},
        keywords.get("nanvar", "dtype", DataType.class),
        keywords.get("nanvar", "ddof", Double.class),
        keywords.get("nanvar", "correction", Double.class),
        keywords.get("nanvar", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray nanmin(INDArray a, Keywords keywords) {
    Keywords.check("nanmin", keywords, "axis", "keepdims");
    return NpReductionsCalls.nanmin(
        "nanmin",
        a,
        keywords.get("nanmin", "axis", int[].class),
        keywords.get("nanmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. Here {@code keepdims} is {@code false}.
   */
  public static INDArray nanmin(INDArray a, int... axis) {
    return NpReductionsCalls.nanmin(
        "nanmin", a, Bridge.required("nanmin", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the smallest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmin(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanmin", keywords, "keepdims");
    return NpReductionsCalls.nanmin(
        "nanmin",
        a,
        Bridge.required("nanmin", axis),
        keywords.get("nanmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the smallest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmin(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanmin", keywords, "keepdims");
    return NpReductionsCalls.nanmin(
        "nanmin", a, new int[] {axis}, keywords.get("nanmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray nanmax(INDArray a, Keywords keywords) {
    Keywords.check("nanmax", keywords, "axis", "keepdims");
    return NpReductionsCalls.nanmax(
        "nanmax",
        a,
        keywords.get("nanmax", "axis", int[].class),
        keywords.get("nanmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. Here {@code keepdims} is {@code false}.
   */
  public static INDArray nanmax(INDArray a, int... axis) {
    return NpReductionsCalls.nanmax(
        "nanmax", a, Bridge.required("nanmax", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the largest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmax(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanmax", keywords, "keepdims");
    return NpReductionsCalls.nanmax(
        "nanmax",
        a,
        Bridge.required("nanmax", axis),
        keywords.get("nanmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the largest value that is not NaN, along {@code axis} or of all. It is
   * NaN if there is none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmax(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanmax", keywords, "keepdims");
    return NpReductionsCalls.nanmax(
        "nanmax", a, new int[] {axis}, keywords.get("nanmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first smallest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. Here {@code keepdims} is
   * {@code false}.
   */
  public static INDArray nanargmin(INDArray a) {
    return NpReductionsCalls.nanargmin("nanargmin", a, null, null);
  }

  /**
   * Returns a new array of the index of the first smallest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. The keywords are {@code
   * axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanargmin(INDArray a, Keywords keywords) {
    Keywords.check("nanargmin", keywords, "axis", "keepdims");
    return NpReductionsCalls.nanargmin(
        "nanargmin",
        a,
        keywords.get("nanargmin", "axis", Integer.class),
        keywords.get("nanargmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first smallest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. Here {@code keepdims} is
   * {@code false}.
   */
  public static INDArray nanargmin(INDArray a, int axis) {
    return NpReductionsCalls.nanargmin("nanargmin", a, axis, null);
  }

  /**
   * Returns a new array of the index of the first smallest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static INDArray nanargmin(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanargmin", keywords, "keepdims");
    return NpReductionsCalls.nanargmin(
        "nanargmin", a, axis, keywords.get("nanargmin", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first largest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. Here {@code keepdims} is
   * {@code false}.
   */
  public static INDArray nanargmax(INDArray a) {
    return NpReductionsCalls.nanargmax("nanargmax", a, null, null);
  }

  /**
   * Returns a new array of the index of the first largest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. The keywords are {@code
   * axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanargmax(INDArray a, Keywords keywords) {
    Keywords.check("nanargmax", keywords, "axis", "keepdims");
    return NpReductionsCalls.nanargmax(
        "nanargmax",
        a,
        keywords.get("nanargmax", "axis", Integer.class),
        keywords.get("nanargmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the index of the first largest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. Here {@code keepdims} is
   * {@code false}.
   */
  public static INDArray nanargmax(INDArray a, int axis) {
    return NpReductionsCalls.nanargmax("nanargmax", a, axis, null);
  }

  /**
   * Returns a new array of the index of the first largest value, passing over NaN, along {@code
   * axis} or in the flattened array. Values that are all NaN are refused. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static INDArray nanargmax(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanargmax", keywords, "keepdims");
    return NpReductionsCalls.nanargmax(
        "nanargmax", a, axis, keywords.get("nanargmax", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array, with NaN
   * as 0.
   */
  public static INDArray nancumsum(INDArray a) {
    return NpReductionsCalls.nancumsum("nancumsum", a, null, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array, with NaN
   * as 0. The keywords are {@code axis}, {@code dtype}.
   */
  public static INDArray nancumsum(INDArray a, Keywords keywords) {
    Keywords.check("nancumsum", keywords, "axis", "dtype");
    return NpReductionsCalls.nancumsum(
        "nancumsum",
        a,
        keywords.get("nancumsum", "axis", Integer.class),
        keywords.get("nancumsum", "dtype", DataType.class));
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array, with NaN
   * as 0.
   */
  public static INDArray nancumsum(INDArray a, int axis) {
    return NpReductionsCalls.nancumsum("nancumsum", a, axis, null);
  }

  /**
   * Returns a new array of the running sums along {@code axis}, or of the flattened array, with NaN
   * as 0. The keywords are {@code dtype}.
   */
  public static INDArray nancumsum(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nancumsum", keywords, "dtype");
    return NpReductionsCalls.nancumsum(
        "nancumsum", a, axis, keywords.get("nancumsum", "dtype", DataType.class));
  }
}
