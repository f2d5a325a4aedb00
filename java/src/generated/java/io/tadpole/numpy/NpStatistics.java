// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpStatisticsCalls;
import java.util.Arrays;
import java.util.List;

/**
 * Quantiles, histograms and covariances. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpStatistics extends NpReductions permits NpBuilding {
  NpStatistics() {}

  /**
   * Returns a new array of the median along {@code axis}, or of all elements. It is NaN if any
   * value is. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray median(INDArray a, Keywords keywords) {
    Keywords.check("median", keywords, "axis", "keepdims");
    return NpStatisticsCalls.median(
        "median",
        a,
        keywords.get("median", "axis", int[].class),
        keywords.get("median", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the median along {@code axis}, or of all elements. It is NaN if any
   * value is. Here {@code keepdims} is {@code false}.
   */
  public static INDArray median(INDArray a, int... axis) {
    return NpStatisticsCalls.median(
        "median", a, Bridge.required("median", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the median along {@code axis}, or of all elements. It is NaN if any
   * value is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray median(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("median", keywords, "keepdims");
    return NpStatisticsCalls.median(
        "median",
        a,
        Bridge.required("median", axis),
        keywords.get("median", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the median along {@code axis}, or of all elements. It is NaN if any
   * value is. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray median(INDArray a, int axis, Keywords keywords) {
    Keywords.check("median", keywords, "keepdims");
    return NpStatisticsCalls.median(
        "median", a, new int[] {axis}, keywords.get("median", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code axis},
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, INDArray q, Keywords keywords) {
    Keywords.check("quantile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        keywords.get("quantile", "axis", int[].class),
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code axis},
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, Number q, Keywords keywords) {
    Keywords.check("quantile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        keywords.get("quantile", "axis", int[].class),
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. Here {@code method} is {@code
   * "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray quantile(INDArray a, INDArray q, int... axis) {
    return NpStatisticsCalls.quantile(
        "quantile", a, q, Bridge.required("quantile", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code method}
   * (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, INDArray q, int[] axis, Keywords keywords) {
    Keywords.check("quantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        Bridge.required("quantile", axis),
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code method}
   * (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, INDArray q, int axis, Keywords keywords) {
    Keywords.check("quantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        new int[] {axis},
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. Here {@code method} is {@code
   * "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray quantile(INDArray a, Number q, int... axis) {
    return NpStatisticsCalls.quantile(
        "quantile", a, q, Bridge.required("quantile", axis).length == 0 ? null : axis, null, null);
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code method}
   * (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, Number q, int[] axis, Keywords keywords) {
    Keywords.check("quantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        Bridge.required("quantile", axis),
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile. The keywords are {@code method}
   * (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray quantile(INDArray a, Number q, int axis, Keywords keywords) {
    Keywords.check("quantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.quantile(
        "quantile",
        a,
        q,
        new int[] {axis},
        keywords.get("quantile", "method", String.class),
        keywords.get("quantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code axis}, {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray percentile(INDArray a, INDArray q, Keywords keywords) {
    Keywords.check("percentile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        keywords.get("percentile", "axis", int[].class),
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code axis}, {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray percentile(INDArray a, Number q, Keywords keywords) {
    Keywords.check("percentile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        keywords.get("percentile", "axis", int[].class),
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. Here {@code method}
   * is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray percentile(INDArray a, INDArray q, int... axis) {
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        Bridge.required("percentile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray percentile(INDArray a, INDArray q, int[] axis, Keywords keywords) {
    Keywords.check("percentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        Bridge.required("percentile", axis),
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray percentile(INDArray a, INDArray q, int axis, Keywords keywords) {
    Keywords.check("percentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        new int[] {axis},
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. Here {@code method}
   * is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray percentile(INDArray a, Number q, int... axis) {
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        Bridge.required("percentile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray percentile(INDArray a, Number q, int[] axis, Keywords keywords) {
    Keywords.check("percentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        Bridge.required("percentile", axis),
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray percentile(INDArray a, Number q, int axis, Keywords keywords) {
    Keywords.check("percentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.percentile(
        "percentile",
        a,
        q,
        new int[] {axis},
        keywords.get("percentile", "method", String.class),
        keywords.get("percentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the median of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. The keywords are {@code axis}, {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray nanmedian(INDArray a, Keywords keywords) {
    Keywords.check("nanmedian", keywords, "axis", "keepdims");
    return NpStatisticsCalls.nanmedian(
        "nanmedian",
        a,
        keywords.get("nanmedian", "axis", int[].class),
        keywords.get("nanmedian", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the median of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. Here {@code keepdims} is {@code false}.
   */
  public static INDArray nanmedian(INDArray a, int... axis) {
    return NpStatisticsCalls.nanmedian(
        "nanmedian", a, Bridge.required("nanmedian", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the median of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmedian(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("nanmedian", keywords, "keepdims");
    return NpStatisticsCalls.nanmedian(
        "nanmedian",
        a,
        Bridge.required("nanmedian", axis),
        keywords.get("nanmedian", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the median of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanmedian(INDArray a, int axis, Keywords keywords) {
    Keywords.check("nanmedian", keywords, "keepdims");
    return NpStatisticsCalls.nanmedian(
        "nanmedian", a, new int[] {axis}, keywords.get("nanmedian", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code axis}, {@code method} (by default {@code "linear"}), {@code
   * keepdims} (by default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, INDArray q, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        keywords.get("nanquantile", "axis", int[].class),
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code axis}, {@code method} (by default {@code "linear"}), {@code
   * keepdims} (by default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, Number q, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        keywords.get("nanquantile", "axis", int[].class),
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. Here {@code method} is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray nanquantile(INDArray a, INDArray q, int... axis) {
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        Bridge.required("nanquantile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code method} (by default {@code "linear"}), {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, INDArray q, int[] axis, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        Bridge.required("nanquantile", axis),
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code method} (by default {@code "linear"}), {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, INDArray q, int axis, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        new int[] {axis},
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. Here {@code method} is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray nanquantile(INDArray a, Number q, int... axis) {
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        Bridge.required("nanquantile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code method} (by default {@code "linear"}), {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, Number q, int[] axis, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        Bridge.required("nanquantile", axis),
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then. The keywords are {@code method} (by default {@code "linear"}), {@code keepdims} (by
   * default {@code false}).
   */
  public static INDArray nanquantile(INDArray a, Number q, int axis, Keywords keywords) {
    Keywords.check("nanquantile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanquantile(
        "nanquantile",
        a,
        q,
        new int[] {axis},
        keywords.get("nanquantile", "method", String.class),
        keywords.get("nanquantile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code axis}, {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray nanpercentile(INDArray a, INDArray q, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        keywords.get("nanpercentile", "axis", int[].class),
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code axis}, {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code
   * false}).
   */
  public static INDArray nanpercentile(INDArray a, Number q, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "axis", "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        keywords.get("nanpercentile", "axis", int[].class),
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. Here {@code
   * method} is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray nanpercentile(INDArray a, INDArray q, int... axis) {
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        Bridge.required("nanpercentile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanpercentile(INDArray a, INDArray q, int[] axis, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        Bridge.required("nanpercentile", axis),
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanpercentile(INDArray a, INDArray q, int axis, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        new int[] {axis},
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. Here {@code
   * method} is {@code "linear"}, {@code keepdims} is {@code false}.
   */
  public static INDArray nanpercentile(INDArray a, Number q, int... axis) {
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        Bridge.required("nanpercentile", axis).length == 0 ? null : axis,
        null,
        null);
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanpercentile(INDArray a, Number q, int[] axis, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        Bridge.required("nanpercentile", axis),
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. The keywords are
   * {@code method} (by default {@code "linear"}), {@code keepdims} (by default {@code false}).
   */
  public static INDArray nanpercentile(INDArray a, Number q, int axis, Keywords keywords) {
    Keywords.check("nanpercentile", keywords, "method", "keepdims");
    return NpStatisticsCalls.nanpercentile(
        "nanpercentile",
        a,
        q,
        new int[] {axis},
        keywords.get("nanpercentile", "method", String.class),
        keywords.get("nanpercentile", "keepdims", Boolean.class));
  }

  /**
   * Returns a new DOUBLE matrix of the covariances of the rows of {@code m} and {@code y}, or
   * without {@code rowvar} of their columns. It divides by n - 1, by n with {@code bias}, or by n -
   * {@code ddof}. {@code fweights} count how often each observation was seen, and {@code aweights}
   * weigh them. Here {@code rowvar} is {@code true}, {@code bias} is {@code false}.
   */
  public static INDArray cov(INDArray m) {
    return NpStatisticsCalls.cov("cov", m, null, null, null, null, null, null);
  }

  /**
   * Returns a new DOUBLE matrix of the covariances of the rows of {@code m} and {@code y}, or
   * without {@code rowvar} of their columns. It divides by n - 1, by n with {@code bias}, or by n -
   * {@code ddof}. {@code fweights} count how often each observation was seen, and {@code aweights}
   * weigh them. The keywords are {@code y}, {@code rowvar} (by default {@code true}), {@code bias}
   * (by default {@code false}), {@code ddof}, {@code fweights}, {@code aweights}.
   */
  public static INDArray cov(INDArray m, Keywords keywords) {
    Keywords.check("cov", keywords, "y", "rowvar", "bias", "ddof", "fweights", "aweights");
    return NpStatisticsCalls.cov(
        "cov",
        m,
        keywords.get("cov", "y", INDArray.class),
        keywords.get("cov", "rowvar", Boolean.class),
        keywords.get("cov", "bias", Boolean.class),
        keywords.get("cov", "ddof", Long.class),
        keywords.get("cov", "fweights", INDArray.class),
        keywords.get("cov", "aweights", INDArray.class));
  }

  /**
   * Returns a new DOUBLE matrix of the covariances of the rows of {@code m} and {@code y}, or
   * without {@code rowvar} of their columns. It divides by n - 1, by n with {@code bias}, or by n -
   * {@code ddof}. {@code fweights} count how often each observation was seen, and {@code aweights}
   * weigh them. Here {@code rowvar} is {@code true}, {@code bias} is {@code false}.
   */
  public static INDArray cov(INDArray m, INDArray y) {
    return NpStatisticsCalls.cov("cov", m, Bridge.required("cov", y), null, null, null, null, null);
  }

  /**
   * Returns a new DOUBLE matrix of the covariances of the rows of {@code m} and {@code y}, or
   * without {@code rowvar} of their columns. It divides by n - 1, by n with {@code bias}, or by n -
   * {@code ddof}. {@code fweights} count how often each observation was seen, and {@code aweights}
   * weigh them. The keywords are {@code rowvar} (by default {@code true}), {@code bias} (by default
   * {@code false}), {@code ddof}, {@code fweights}, {@code aweights}.
   */
  public static INDArray cov(INDArray m, INDArray y, Keywords keywords) {
    Keywords.check("cov", keywords, "rowvar", "bias", "ddof", "fweights", "aweights");
    return NpStatisticsCalls.cov(
        "cov",
        m,
        Bridge.required("cov", y),
        keywords.get("cov", "rowvar", Boolean.class),
        keywords.get("cov", "bias", Boolean.class),
        keywords.get("cov", "ddof", Long.class),
        keywords.get("cov", "fweights", INDArray.class),
        keywords.get("cov", "aweights", INDArray.class));
  }

  /**
   * Returns a new DOUBLE matrix of Pearson's correlations of the rows of {@code x} and {@code y},
   * or without {@code rowvar} of their columns. Here {@code rowvar} is {@code true}.
   */
  public static INDArray corrcoef(INDArray x) {
    return NpStatisticsCalls.corrcoef("corrcoef", x, null, null);
  }

  /**
   * Returns a new DOUBLE matrix of Pearson's correlations of the rows of {@code x} and {@code y},
   * or without {@code rowvar} of their columns. The keywords are {@code y}, {@code rowvar} (by
   * default {@code true}).
   */
  public static INDArray corrcoef(INDArray x, Keywords keywords) {
    Keywords.check("corrcoef", keywords, "y", "rowvar");
    return NpStatisticsCalls.corrcoef(
        "corrcoef",
        x,
        keywords.get("corrcoef", "y", INDArray.class),
        keywords.get("corrcoef", "rowvar", Boolean.class));
  }

  /**
   * Returns a new DOUBLE matrix of Pearson's correlations of the rows of {@code x} and {@code y},
   * or without {@code rowvar} of their columns. Here {@code rowvar} is {@code true}.
   */
  public static INDArray corrcoef(INDArray x, INDArray y) {
    return NpStatisticsCalls.corrcoef("corrcoef", x, Bridge.required("corrcoef", y), null);
  }

  /**
   * Returns a new DOUBLE matrix of Pearson's correlations of the rows of {@code x} and {@code y},
   * or without {@code rowvar} of their columns. The keywords are {@code rowvar} (by default {@code
   * true}).
   */
  public static INDArray corrcoef(INDArray x, INDArray y, Keywords keywords) {
    Keywords.check("corrcoef", keywords, "rowvar");
    return NpStatisticsCalls.corrcoef(
        "corrcoef",
        x,
        Bridge.required("corrcoef", y),
        keywords.get("corrcoef", "rowvar", Boolean.class));
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. Here {@code density} is {@code false}.
   */
  public static Histogram histogram(INDArray a) {
    var result = NpStatisticsCalls.histogram("histogram", a, null, null, null, null);
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. The keywords are {@code bins}, {@code
   * range}, {@code weights}, {@code density} (by default {@code false}).
   */
  public static Histogram histogram(INDArray a, Keywords keywords) {
    Keywords.check("histogram", keywords, "bins", "range", "weights", "density");
    var result = NpStatisticsCalls.histogram(
        "histogram",
        a,
        keywords.get("histogram", "bins", Object.class),
        keywords.get("histogram", "range", double[].class),
        keywords.get("histogram", "weights", INDArray.class),
        keywords.get("histogram", "density", Boolean.class));
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. Here {@code density} is {@code false}.
   */
  public static Histogram histogram(INDArray a, INDArray bins) {
    var result = NpStatisticsCalls.histogram(
        "histogram", a, Bridge.required("histogram", bins), null, null, null);
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. The keywords are {@code range}, {@code
   * weights}, {@code density} (by default {@code false}).
   */
  public static Histogram histogram(INDArray a, INDArray bins, Keywords keywords) {
    Keywords.check("histogram", keywords, "range", "weights", "density");
    var result = NpStatisticsCalls.histogram(
        "histogram",
        a,
        Bridge.required("histogram", bins),
        keywords.get("histogram", "range", double[].class),
        keywords.get("histogram", "weights", INDArray.class),
        keywords.get("histogram", "density", Boolean.class));
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. Here {@code density} is {@code false}.
   */
  public static Histogram histogram(INDArray a, Number bins) {
    var result = NpStatisticsCalls.histogram(
        "histogram", a, Bridge.required("histogram", bins), null, null, null);
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused. The keywords are {@code range}, {@code
   * weights}, {@code density} (by default {@code false}).
   */
  public static Histogram histogram(INDArray a, Number bins, Keywords keywords) {
    Keywords.check("histogram", keywords, "range", "weights", "density");
    var result = NpStatisticsCalls.histogram(
        "histogram",
        a,
        Bridge.required("histogram", bins),
        keywords.get("histogram", "range", double[].class),
        keywords.get("histogram", "weights", INDArray.class),
        keywords.get("histogram", "density", Boolean.class));
    return new Histogram(result.hist(), result.binEdges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. Here {@code density} is {@code false}.
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y) {
    var result = NpStatisticsCalls.histogram2d("histogram2d", x, y, null, null, null, null);
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. The keywords are {@code bins}, {@code range},
   * {@code weights}, {@code density} (by default {@code false}).
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, Keywords keywords) {
    Keywords.check("histogram2d", keywords, "bins", "range", "weights", "density");
    var result = NpStatisticsCalls.histogram2d(
        "histogram2d",
        x,
        y,
        keywords.get("histogram2d", "bins", Object.class),
        keywords.get("histogram2d", "range", double[].class),
        keywords.get("histogram2d", "weights", INDArray.class),
        keywords.get("histogram2d", "density", Boolean.class));
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. Here {@code density} is {@code false}.
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, INDArray bins) {
    var result = NpStatisticsCalls.histogram2d(
        "histogram2d", x, y, Bridge.required("histogram2d", bins), null, null, null);
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. The keywords are {@code range}, {@code weights},
   * {@code density} (by default {@code false}).
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, INDArray bins, Keywords keywords) {
    Keywords.check("histogram2d", keywords, "range", "weights", "density");
    var result = NpStatisticsCalls.histogram2d(
        "histogram2d",
        x,
        y,
        Bridge.required("histogram2d", bins),
        keywords.get("histogram2d", "range", double[].class),
        keywords.get("histogram2d", "weights", INDArray.class),
        keywords.get("histogram2d", "density", Boolean.class));
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. Here {@code density} is {@code false}.
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, Number bins) {
    var result = NpStatisticsCalls.histogram2d(
        "histogram2d", x, y, Bridge.required("histogram2d", bins), null, null, null);
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused. The keywords are {@code range}, {@code weights},
   * {@code density} (by default {@code false}).
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, Number bins, Keywords keywords) {
    Keywords.check("histogram2d", keywords, "range", "weights", "density");
    var result = NpStatisticsCalls.histogram2d(
        "histogram2d",
        x,
        y,
        Bridge.required("histogram2d", bins),
        keywords.get("histogram2d", "range", double[].class),
        keywords.get("histogram2d", "weights", INDArray.class),
        keywords.get("histogram2d", "density", Boolean.class));
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges, which {@code
   * bins} gives for x and for y. Here {@code density} is {@code false}.
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, List<INDArray> bins) {
    var result = NpStatisticsCalls.histogram2dBetween("histogram2d", x, y, bins, null, null, null);
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges, which {@code
   * bins} gives for x and for y. Here {@code density} is {@code false}.
   */
  public static Histogram2d histogram2d(INDArray x, INDArray y, INDArray... bins) {
    var result = NpStatisticsCalls.histogram2dBetween(
        "histogram2d", x, y, Arrays.asList(Bridge.required("histogram2d", bins)), null, null, null);
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges, which {@code
   * bins} gives for x and for y. The keywords are {@code range}, {@code weights}, {@code density}
   * (by default {@code false}).
   */
  public static Histogram2d histogram2d(
      INDArray x, INDArray y, List<INDArray> bins, Keywords keywords) {
    Keywords.check("histogram2d", keywords, "range", "weights", "density");
    var result = NpStatisticsCalls.histogram2dBetween(
        "histogram2d",
        x,
        y,
        bins,
        keywords.get("histogram2d", "range", double[].class),
        keywords.get("histogram2d", "weights", INDArray.class),
        keywords.get("histogram2d", "density", Boolean.class));
    return new Histogram2d(result.hist(), result.xedges(), result.yedges());
  }

  /**
   * Returns a new vector of how often each integer from 0 on is in {@code x}, or of the sum of its
   * {@code weights}. It has at least {@code minlength} elements. Here {@code minlength} is {@code
   * 0}.
   */
  public static INDArray bincount(INDArray x) {
    return NpStatisticsCalls.bincount("bincount", x, null, null);
  }

  /**
   * Returns a new vector of how often each integer from 0 on is in {@code x}, or of the sum of its
   * {@code weights}. It has at least {@code minlength} elements. The keywords are {@code weights},
   * {@code minlength} (by default {@code 0}).
   */
  public static INDArray bincount(INDArray x, Keywords keywords) {
    Keywords.check("bincount", keywords, "weights", "minlength");
    return NpStatisticsCalls.bincount(
        "bincount",
        x,
        keywords.get("bincount", "weights", INDArray.class),
        keywords.get("bincount", "minlength", Long.class));
  }

  /**
   * Returns a new vector of how often each integer from 0 on is in {@code x}, or of the sum of its
   * {@code weights}. It has at least {@code minlength} elements. Here {@code minlength} is {@code
   * 0}.
   */
  public static INDArray bincount(INDArray x, INDArray weights) {
    return NpStatisticsCalls.bincount("bincount", x, Bridge.required("bincount", weights), null);
  }

  /**
   * Returns a new vector of how often each integer from 0 on is in {@code x}, or of the sum of its
   * {@code weights}. It has at least {@code minlength} elements. The keywords are {@code minlength}
   * (by default {@code 0}).
   */
  public static INDArray bincount(INDArray x, INDArray weights, Keywords keywords) {
    Keywords.check("bincount", keywords, "minlength");
    return NpStatisticsCalls.bincount(
        "bincount",
        x,
        Bridge.required("bincount", weights),
        keywords.get("bincount", "minlength", Long.class));
  }

  /**
   * Returns a new array of the index of each element's bin, between the rising or falling edges
   * {@code bins}. A bin has its lower edge, or with {@code right} its upper one. Here {@code right}
   * is {@code false}.
   */
  public static INDArray digitize(INDArray x, INDArray bins) {
    return NpStatisticsCalls.digitize("digitize", x, bins, null);
  }

  /**
   * Returns a new array of the index of each element's bin, between the rising or falling edges
   * {@code bins}. A bin has its lower edge, or with {@code right} its upper one. The keywords are
   * {@code right} (by default {@code false}).
   */
  public static INDArray digitize(INDArray x, INDArray bins, Keywords keywords) {
    Keywords.check("digitize", keywords, "right");
    return NpStatisticsCalls.digitize(
        "digitize", x, bins, keywords.get("digitize", "right", Boolean.class));
  }
}
