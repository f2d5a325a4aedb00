// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Quantiles, histograms and covariances. */
public final class NpStatisticsCalls {
  private static final int TABLE = 20 << 16;

  private NpStatisticsCalls() {}

  /**
   * Returns a new array of the median along {@code axis}, or of all elements. It is NaN if any
   * value is.
   */
  public static INDArray median(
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
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the quantiles {@code q}, from 0 to 1, along {@code axis} or of all
   * elements. The axes of {@code q} come first. {@code method} is any of NumPy's thirteen, such as
   * "lower", "higher", "nearest" or "midpoint". Unlike NumPy, there are no weights, and neither an
   * infinity nor the range of an integer type spoils a quantile.
   */
  public static INDArray quantile(
      String op,
      INDArray a,
      Object q,
      int @Nullable [] axis,
      @Nullable String method,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(q);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (method == null) {
        call.none();
      } else {
        call.text(method);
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

  /** Returns a new array as {@code quantile} does, for {@code q} from 0 to 100. */
  public static INDArray percentile(
      String op,
      INDArray a,
      Object q,
      int @Nullable [] axis,
      @Nullable String method,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(q);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (method == null) {
        call.none();
      } else {
        call.text(method);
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
   * Returns a new array of the median of the values that are not NaN, along {@code axis} or of all.
   * It is NaN if there are none.
   */
  public static INDArray nanmedian(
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
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /**
   * Returns a new array as {@code quantile} does, of the values that are not NaN. It is NaN if
   * there are none. Unlike NumPy, the result has the type and the axes that {@code q} implies even
   * then.
   */
  public static INDArray nanquantile(
      String op,
      INDArray a,
      Object q,
      int @Nullable [] axis,
      @Nullable String method,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(q);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (method == null) {
        call.none();
      } else {
        call.text(method);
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

  /** Returns a new array as {@code nanquantile} does, for {@code q} from 0 to 100. */
  public static INDArray nanpercentile(
      String op,
      INDArray a,
      Object q,
      int @Nullable [] axis,
      @Nullable String method,
      @Nullable Boolean keepdims) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      call.arrayOrNumber(q);
      if (axis == null) {
        call.none();
      } else {
        call.integers(axis);
      }
      if (method == null) {
        call.none();
      } else {
        call.text(method);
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
   * Returns a new DOUBLE matrix of the covariances of the rows of {@code m} and {@code y}, or
   * without {@code rowvar} of their columns. It divides by n - 1, by n with {@code bias}, or by n -
   * {@code ddof}. {@code fweights} count how often each observation was seen, and {@code aweights}
   * weigh them.
   */
  public static INDArray cov(
      String op,
      INDArray m,
      @Nullable INDArray y,
      @Nullable Boolean rowvar,
      @Nullable Boolean bias,
      @Nullable Long ddof,
      @Nullable INDArray fweights,
      @Nullable INDArray aweights) {
    try (Call call = Call.begin(op)) {
      call.array(m);
      if (y == null) {
        call.none();
      } else {
        call.array(y);
      }
      if (rowvar == null) {
        call.none();
      } else {
        call.flag(rowvar);
      }
      if (bias == null) {
        call.none();
      } else {
        call.flag(bias);
      }
      if (ddof == null) {
        call.none();
      } else {
        call.integer(ddof);
      }
      if (fweights == null) {
        call.none();
      } else {
        call.array(fweights);
      }
      if (aweights == null) {
        call.none();
      } else {
        call.array(aweights);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.array();
    }
  }

  /**
   * Returns a new DOUBLE matrix of Pearson's correlations of the rows of {@code x} and {@code y},
   * or without {@code rowvar} of their columns.
   */
  public static INDArray corrcoef(
      String op, INDArray x, @Nullable INDArray y, @Nullable Boolean rowvar) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (y == null) {
        call.none();
      } else {
        call.array(y);
      }
      if (rowvar == null) {
        call.none();
      } else {
        call.flag(rowvar);
      }
      Reply reply = call.run(TABLE | 7);
      return reply.array();
    }
  }

  /**
   * Returns new arrays of how many elements lie in each bin, and of the edges. {@code bins} is the
   * edges, or the number of even bins over {@code range}: by default 10, from the least element to
   * the greatest. A bin has its lower edge, and the last its upper one too. With {@code density}
   * the integral is 1. Unlike NumPy, {@code bins} cannot name an estimator such as "auto", values
   * meet the edges as DOUBLE, and a NaN edge is refused.
   */
  public static Histogram histogram(
      String op,
      INDArray a,
      @Nullable Object bins,
      double @Nullable [] range,
      @Nullable INDArray weights,
      @Nullable Boolean density) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      if (bins == null) {
        call.none();
      } else {
        call.arrayOrNumber(bins);
      }
      if (range == null) {
        call.none();
      } else {
        call.reals(range);
      }
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (density == null) {
        call.none();
      } else {
        call.flag(density);
      }
      Reply reply = call.run(TABLE | 8);
      return Histogram.read(reply.record());
    }
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges. {@code bins}
   * is as in {@code histogram}, for both dimensions, or a vector of their two numbers of bins.
   * Unlike NumPy, {@code range} is four numbers in a row: the ends for x, then those for y. More
   * bins than the type can tell apart are refused.
   */
  public static Histogram2d histogram2d(
      String op,
      INDArray x,
      INDArray y,
      @Nullable Object bins,
      double @Nullable [] range,
      @Nullable INDArray weights,
      @Nullable Boolean density) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      if (bins == null) {
        call.none();
      } else {
        call.arrayOrNumber(bins);
      }
      if (range == null) {
        call.none();
      } else {
        call.reals(range);
      }
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (density == null) {
        call.none();
      } else {
        call.flag(density);
      }
      Reply reply = call.run(TABLE | 9);
      return Histogram2d.read(reply.record());
    }
  }

  /**
   * Returns new arrays of how many points lie in each bin of a grid, and of the edges, which {@code
   * bins} gives for x and for y.
   */
  public static Histogram2d histogram2dBetween(
      String op,
      INDArray x,
      INDArray y,
      List<INDArray> bins,
      double @Nullable [] range,
      @Nullable INDArray weights,
      @Nullable Boolean density) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(y);
      for (var binsItem : call.list(bins)) {
        call.array(binsItem);
      }
      if (range == null) {
        call.none();
      } else {
        call.reals(range);
      }
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (density == null) {
        call.none();
      } else {
        call.flag(density);
      }
      Reply reply = call.run(TABLE | 10);
      return Histogram2d.read(reply.record());
    }
  }

  /**
   * Returns a new vector of how often each integer from 0 on is in {@code x}, or of the sum of its
   * {@code weights}. It has at least {@code minlength} elements.
   */
  public static INDArray bincount(
      String op, INDArray x, @Nullable INDArray weights, @Nullable Long minlength) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      if (weights == null) {
        call.none();
      } else {
        call.array(weights);
      }
      if (minlength == null) {
        call.none();
      } else {
        call.integer(minlength);
      }
      Reply reply = call.run(TABLE | 11);
      return reply.array();
    }
  }

  /**
   * Returns a new array of the index of each element's bin, between the rising or falling edges
   * {@code bins}. A bin has its lower edge, or with {@code right} its upper one.
   */
  public static INDArray digitize(String op, INDArray x, INDArray bins, @Nullable Boolean right) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.array(bins);
      if (right == null) {
        call.none();
      } else {
        call.flag(right);
      }
      Reply reply = call.run(TABLE | 12);
      return reply.array();
    }
  }
}
