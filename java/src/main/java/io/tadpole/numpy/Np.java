package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.DefaultRandom;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NewAxis;
import io.tadpole.internal.call.NpByHandCalls;
import java.util.function.Function;

/**
 * NumPy's functions, with the types, shapes and values of NumPy 2. They take and return the same
 * arrays as the rest of Tadpole, with no copy. None overwrites an argument unless its doc says so.
 *
 * <p>Names are NumPy's in lower camel case. Keyword arguments come last, from {@link Keyword}:
 * {@code Np.std(a, 0, ddof(1).keepdims())}. The functions are inherited from classes that group
 * them by topic.
 */
public final class Np extends NpComplex {
  /** Linear algebra. */
  public static final Linalg linalg = new Linalg();

  /** Fourier transforms. */
  public static final Fft fft = new Fft();

  /** The base of the natural logarithm. */
  public static final double e = Math.E;

  /** The ratio of a circle's circumference to its diameter. */
  public static final double pi = Math.PI;

  /** Positive infinity. */
  public static final double inf = Double.POSITIVE_INFINITY;

  /** Not a number. */
  public static final double nan = Double.NaN;

  /** The index that adds an axis of size 1, as {@code "None"} does. */
  public static final INDArrayIndex newaxis = new NewAxis();

  private Np() {}

  /**
   * Returns a new array of {@code data}: an array, a number, a boolean, or Java arrays or lists of
   * those, nested to any depth. An array of primitives keeps its type, and other numbers give LONG
   * or DOUBLE.
   */
  public static INDArray array(Object data) {
    return JavaData.copy("array", data, null);
  }

  /** Returns a new array of {@code data} as {@code dtype}. */
  public static INDArray array(Object data, DataType dtype) {
    return JavaData.copy("array", data, required("array", dtype));
  }

  /** Returns a new array of {@code data}. The keyword is {@code dtype}. */
  public static INDArray array(Object data, Keywords keywords) {
    return JavaData.copy("array", data, JavaData.dtype("array", keywords));
  }

  /** Returns a new LONG vector, as in {@code Np.array(1, 2, 3)}. */
  public static INDArray array(long... values) {
    return JavaData.copy("array", values, null);
  }

  /** Returns a new DOUBLE vector, as in {@code Np.array(0.5, 2)}. */
  public static INDArray array(double... values) {
    return JavaData.copy("array", values, null);
  }

  /** Returns {@code data} itself if it is an array, and else a new one as {@code array} does. */
  public static INDArray asarray(Object data) {
    return JavaData.asArray("asarray", data, null);
  }

  /** Returns {@code data} itself if it is an array of {@code dtype}, and else a new one. */
  public static INDArray asarray(Object data, DataType dtype) {
    return JavaData.asArray("asarray", data, required("asarray", dtype));
  }

  /** Returns {@code data} itself if it is an array of the keyword {@code dtype}, or a new one. */
  public static INDArray asarray(Object data, Keywords keywords) {
    return JavaData.asArray("asarray", data, JavaData.dtype("asarray", keywords));
  }

  /**
   * Returns NumPy's {@code a[index]}: a view, or a copy if the index has an array or names one
   * element. Each part of the index is text such as {@code "1:-1, ::2, None, ..., [0, 2]"}, an
   * integer, {@link #newaxis}, or a mask or indices in any form that {@code array} takes. So {@code
   * Np.get(a, mask, "1:")} is {@code a[mask, 1:]}. Unlike NumPy, one element is an array of rank 0.
   */
  public static INDArray get(INDArray a, Object... index) {
    return Subscripts.get("get", a, index);
  }

  /**
   * Does NumPy's {@code a[index] = value}, and returns {@code a}. The last argument is the value,
   * which is cast and broadcast, and those before it are the index, as {@code get} takes it: {@code
   * Np.set(a, mask, "1:", 0)}.
   */
  public static INDArray set(INDArray a, Object... indexAndValue) {
    return Subscripts.set("set", a, indexAndValue);
  }

  /**
   * Returns a new array of what {@code function} gives for each vector along {@code axis}, in place
   * of that axis. It gives an array or a number, and its first result decides the type and shape.
   * If the vectors and that result are empty, it is not called again.
   */
  public static INDArray applyAlongAxis(Function<INDArray, ?> function, int axis, INDArray arr) {
    return AlongAxis.apply(function, axis, arr);
  }

  /**
   * Returns the text that NumPy prints for {@code a}. Unlike NumPy, it has no options: there are at
   * most 8 digits after the point, and past 1000 elements only the ends of each axis.
   */
  public static String toString(INDArray a) {
    return NpByHandCalls.printed("toString", a);
  }

  /**
   * Returns a new generator, whose numbers {@code seed} decides. Unlike NumPy, it gives Tadpole's
   * own numbers for a seed.
   */
  public static Generator defaultRng(long seed) {
    return new Generator(new DefaultRandom(seed));
  }

  /** Returns a new generator with an unpredictable seed. */
  public static Generator defaultRng() {
    return new Generator(new DefaultRandom());
  }
}
