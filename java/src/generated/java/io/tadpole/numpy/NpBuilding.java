// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpBuildingCalls;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import java.util.List;

/** Making and joining arrays. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpBuilding extends NpStatistics permits NpMoving {
  NpBuilding() {}

  /**
   * Returns a new array of zeros. Here {@code dtype} is {@code DOUBLE}, {@code order} is {@code
   * "C"}.
   */
  public static INDArray zeros(long... shape) {
    return NpBuildingCalls.zeros("zeros", shape, null, null);
  }

  /**
   * Returns a new array of zeros. The keywords are {@code dtype} (by default {@code DOUBLE}),
   * {@code order} (by default {@code "C"}).
   */
  public static INDArray zeros(long[] shape, Keywords keywords) {
    Keywords.check("zeros", keywords, "dtype", "order");
    return NpBuildingCalls.zeros(
        "zeros",
        shape,
        keywords.get("zeros", "dtype", DataType.class),
        keywords.get("zeros", "order", String.class));
  }

  /** Returns a new array of zeros. Here {@code order} is {@code "C"}. */
  public static INDArray zeros(long[] shape, DataType dtype) {
    return NpBuildingCalls.zeros("zeros", shape, Bridge.required("zeros", dtype), null);
  }

  /** Returns a new array of zeros. The keywords are {@code order} (by default {@code "C"}). */
  public static INDArray zeros(long[] shape, DataType dtype, Keywords keywords) {
    Keywords.check("zeros", keywords, "order");
    return NpBuildingCalls.zeros(
        "zeros",
        shape,
        Bridge.required("zeros", dtype),
        keywords.get("zeros", "order", String.class));
  }

  /**
   * Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another
   * array's old values. Here {@code dtype} is {@code DOUBLE}, {@code order} is {@code "C"}.
   */
  public static INDArray empty(long... shape) {
    return NpBuildingCalls.empty("empty", shape, null, null);
  }

  /**
   * Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another
   * array's old values. The keywords are {@code dtype} (by default {@code DOUBLE}), {@code order}
   * (by default {@code "C"}).
   */
  public static INDArray empty(long[] shape, Keywords keywords) {
    Keywords.check("empty", keywords, "dtype", "order");
    return NpBuildingCalls.empty(
        "empty",
        shape,
        keywords.get("empty", "dtype", DataType.class),
        keywords.get("empty", "order", String.class));
  }

  /**
   * Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another
   * array's old values. Here {@code order} is {@code "C"}.
   */
  public static INDArray empty(long[] shape, DataType dtype) {
    return NpBuildingCalls.empty("empty", shape, Bridge.required("empty", dtype), null);
  }

  /**
   * Returns a new array to be filled. Unlike NumPy, it holds zeros, so that it never shows another
   * array's old values. The keywords are {@code order} (by default {@code "C"}).
   */
  public static INDArray empty(long[] shape, DataType dtype, Keywords keywords) {
    Keywords.check("empty", keywords, "order");
    return NpBuildingCalls.empty(
        "empty",
        shape,
        Bridge.required("empty", dtype),
        keywords.get("empty", "order", String.class));
  }

  /**
   * Returns a new array of ones. Here {@code dtype} is {@code DOUBLE}, {@code order} is {@code
   * "C"}.
   */
  public static INDArray ones(long... shape) {
    return NpBuildingCalls.ones("ones", shape, null, null);
  }

  /**
   * Returns a new array of ones. The keywords are {@code dtype} (by default {@code DOUBLE}), {@code
   * order} (by default {@code "C"}).
   */
  public static INDArray ones(long[] shape, Keywords keywords) {
    Keywords.check("ones", keywords, "dtype", "order");
    return NpBuildingCalls.ones(
        "ones",
        shape,
        keywords.get("ones", "dtype", DataType.class),
        keywords.get("ones", "order", String.class));
  }

  /** Returns a new array of ones. Here {@code order} is {@code "C"}. */
  public static INDArray ones(long[] shape, DataType dtype) {
    return NpBuildingCalls.ones("ones", shape, Bridge.required("ones", dtype), null);
  }

  /** Returns a new array of ones. The keywords are {@code order} (by default {@code "C"}). */
  public static INDArray ones(long[] shape, DataType dtype, Keywords keywords) {
    Keywords.check("ones", keywords, "order");
    return NpBuildingCalls.ones(
        "ones", shape, Bridge.required("ones", dtype), keywords.get("ones", "order", String.class));
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. Here {@code order} is {@code "C"}.
   */
  public static INDArray full(long[] shape, INDArray fillValue) {
    return NpBuildingCalls.full("full", shape, fillValue, null, null);
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. The keywords are {@code dtype}, {@code order} (by default {@code "C"}).
   */
  public static INDArray full(long[] shape, INDArray fillValue, Keywords keywords) {
    Keywords.check("full", keywords, "dtype", "order");
    return NpBuildingCalls.full(
        "full",
        shape,
        fillValue,
        keywords.get("full", "dtype", DataType.class),
        keywords.get("full", "order", String.class));
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. Here {@code order} is {@code "C"}.
   */
  public static INDArray full(long[] shape, Number fillValue) {
    return NpBuildingCalls.full("full", shape, fillValue, null, null);
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. The keywords are {@code dtype}, {@code order} (by default {@code "C"}).
   */
  public static INDArray full(long[] shape, Number fillValue, Keywords keywords) {
    Keywords.check("full", keywords, "dtype", "order");
    return NpBuildingCalls.full(
        "full",
        shape,
        fillValue,
        keywords.get("full", "dtype", DataType.class),
        keywords.get("full", "order", String.class));
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. Here {@code order} is {@code "C"}.
   */
  public static INDArray full(long[] shape, INDArray fillValue, DataType dtype) {
    return NpBuildingCalls.full("full", shape, fillValue, Bridge.required("full", dtype), null);
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. The keywords are {@code order} (by default {@code "C"}).
   */
  public static INDArray full(long[] shape, INDArray fillValue, DataType dtype, Keywords keywords) {
    Keywords.check("full", keywords, "order");
    return NpBuildingCalls.full(
        "full",
        shape,
        fillValue,
        Bridge.required("full", dtype),
        keywords.get("full", "order", String.class));
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. Here {@code order} is {@code "C"}.
   */
  public static INDArray full(long[] shape, Number fillValue, DataType dtype) {
    return NpBuildingCalls.full("full", shape, fillValue, Bridge.required("full", dtype), null);
  }

  /**
   * Returns a new array of {@code fillValue}, which is broadcast. Without {@code dtype}, a number
   * gives LONG or DOUBLE. Unlike NumPy, it refuses NaN, and any other float that an integer {@code
   * dtype} cannot hold. The keywords are {@code order} (by default {@code "C"}).
   */
  public static INDArray full(long[] shape, Number fillValue, DataType dtype, Keywords keywords) {
    Keywords.check("full", keywords, "order");
    return NpBuildingCalls.full(
        "full",
        shape,
        fillValue,
        Bridge.required("full", dtype),
        keywords.get("full", "order", String.class));
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too.
   */
  public static INDArray zerosLike(INDArray a) {
    return NpBuildingCalls.zerosLike("zerosLike", a, null, null);
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too. The keywords are {@code dtype}, {@code shape}.
   */
  public static INDArray zerosLike(INDArray a, Keywords keywords) {
    Keywords.check("zerosLike", keywords, "dtype", "shape");
    return NpBuildingCalls.zerosLike(
        "zerosLike",
        a,
        keywords.get("zerosLike", "dtype", DataType.class),
        keywords.get("zerosLike", "shape", long[].class));
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too.
   */
  public static INDArray zerosLike(INDArray a, DataType dtype) {
    return NpBuildingCalls.zerosLike("zerosLike", a, Bridge.required("zerosLike", dtype), null);
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too. The keywords are {@code shape}.
   */
  public static INDArray zerosLike(INDArray a, DataType dtype, Keywords keywords) {
    Keywords.check("zerosLike", keywords, "shape");
    return NpBuildingCalls.zerosLike(
        "zerosLike",
        a,
        Bridge.required("zerosLike", dtype),
        keywords.get("zerosLike", "shape", long[].class));
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too.
   */
  public static INDArray emptyLike(INDArray a) {
    return NpBuildingCalls.zerosLike("emptyLike", a, null, null);
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too. The keywords are {@code dtype}, {@code shape}.
   */
  public static INDArray emptyLike(INDArray a, Keywords keywords) {
    Keywords.check("emptyLike", keywords, "dtype", "shape");
    return NpBuildingCalls.zerosLike(
        "emptyLike",
        a,
        keywords.get("emptyLike", "dtype", DataType.class),
        keywords.get("emptyLike", "shape", long[].class));
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too.
   */
  public static INDArray emptyLike(INDArray a, DataType dtype) {
    return NpBuildingCalls.zerosLike("emptyLike", a, Bridge.required("emptyLike", dtype), null);
  }

  /**
   * Returns a new array of zeros, with the type and shape of {@code a} unless others are given.
   * Unlike NumPy, {@code emptyLike} holds zeros too. The keywords are {@code shape}.
   */
  public static INDArray emptyLike(INDArray a, DataType dtype, Keywords keywords) {
    Keywords.check("emptyLike", keywords, "shape");
    return NpBuildingCalls.zerosLike(
        "emptyLike",
        a,
        Bridge.required("emptyLike", dtype),
        keywords.get("emptyLike", "shape", long[].class));
  }

  /** Returns a new array of ones, with the type and shape of {@code a} unless others are given. */
  public static INDArray onesLike(INDArray a) {
    return NpBuildingCalls.onesLike("onesLike", a, null, null);
  }

  /**
   * Returns a new array of ones, with the type and shape of {@code a} unless others are given. The
   * keywords are {@code dtype}, {@code shape}.
   */
  public static INDArray onesLike(INDArray a, Keywords keywords) {
    Keywords.check("onesLike", keywords, "dtype", "shape");
    return NpBuildingCalls.onesLike(
        "onesLike",
        a,
        keywords.get("onesLike", "dtype", DataType.class),
        keywords.get("onesLike", "shape", long[].class));
  }

  /** Returns a new array of ones, with the type and shape of {@code a} unless others are given. */
  public static INDArray onesLike(INDArray a, DataType dtype) {
    return NpBuildingCalls.onesLike("onesLike", a, Bridge.required("onesLike", dtype), null);
  }

  /**
   * Returns a new array of ones, with the type and shape of {@code a} unless others are given. The
   * keywords are {@code shape}.
   */
  public static INDArray onesLike(INDArray a, DataType dtype, Keywords keywords) {
    Keywords.check("onesLike", keywords, "shape");
    return NpBuildingCalls.onesLike(
        "onesLike",
        a,
        Bridge.required("onesLike", dtype),
        keywords.get("onesLike", "shape", long[].class));
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given.
   */
  public static INDArray fullLike(INDArray a, INDArray fillValue) {
    return NpBuildingCalls.fullLike("fullLike", a, fillValue, null, null);
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given. The keywords are {@code dtype}, {@code shape}.
   */
  public static INDArray fullLike(INDArray a, INDArray fillValue, Keywords keywords) {
    Keywords.check("fullLike", keywords, "dtype", "shape");
    return NpBuildingCalls.fullLike(
        "fullLike",
        a,
        fillValue,
        keywords.get("fullLike", "dtype", DataType.class),
        keywords.get("fullLike", "shape", long[].class));
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given.
   */
  public static INDArray fullLike(INDArray a, Number fillValue) {
    return NpBuildingCalls.fullLike("fullLike", a, fillValue, null, null);
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given. The keywords are {@code dtype}, {@code shape}.
   */
  public static INDArray fullLike(INDArray a, Number fillValue, Keywords keywords) {
    Keywords.check("fullLike", keywords, "dtype", "shape");
    return NpBuildingCalls.fullLike(
        "fullLike",
        a,
        fillValue,
        keywords.get("fullLike", "dtype", DataType.class),
        keywords.get("fullLike", "shape", long[].class));
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given.
   */
  public static INDArray fullLike(INDArray a, INDArray fillValue, DataType dtype) {
    return NpBuildingCalls.fullLike(
        "fullLike", a, fillValue, Bridge.required("fullLike", dtype), null);
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given. The keywords are {@code shape}.
   */
  public static INDArray fullLike(
      INDArray a, INDArray fillValue, DataType dtype, Keywords keywords) {
    Keywords.check("fullLike", keywords, "shape");
    return NpBuildingCalls.fullLike(
        "fullLike",
        a,
        fillValue,
        Bridge.required("fullLike", dtype),
        keywords.get("fullLike", "shape", long[].class));
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given.
   */
  public static INDArray fullLike(INDArray a, Number fillValue, DataType dtype) {
    return NpBuildingCalls.fullLike(
        "fullLike", a, fillValue, Bridge.required("fullLike", dtype), null);
  }

  /**
   * Returns a new array of {@code fillValue}, with the type and shape of {@code a} unless others
   * are given. The keywords are {@code shape}.
   */
  public static INDArray fullLike(INDArray a, Number fillValue, DataType dtype, Keywords keywords) {
    Keywords.check("fullLike", keywords, "shape");
    return NpBuildingCalls.fullLike(
        "fullLike",
        a,
        fillValue,
        Bridge.required("fullLike", dtype),
        keywords.get("fullLike", "shape", long[].class));
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE.
   */
  public static INDArray arange(Number start) {
    return NpBuildingCalls.arange("arange", start, null, null, null);
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE. The keywords are {@code stop}, {@code step}, {@code dtype}.
   */
  public static INDArray arange(Number start, Keywords keywords) {
    Keywords.check("arange", keywords, "stop", "step", "dtype");
    return NpBuildingCalls.arange(
        "arange",
        start,
        keywords.get("arange", "stop", Number.class),
        keywords.get("arange", "step", Number.class),
        keywords.get("arange", "dtype", DataType.class));
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE.
   */
  public static INDArray arange(Number start, Number stop) {
    return NpBuildingCalls.arange("arange", start, Bridge.required("arange", stop), null, null);
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE. The keywords are {@code step}, {@code dtype}.
   */
  public static INDArray arange(Number start, Number stop, Keywords keywords) {
    Keywords.check("arange", keywords, "step", "dtype");
    return NpBuildingCalls.arange(
        "arange",
        start,
        Bridge.required("arange", stop),
        keywords.get("arange", "step", Number.class),
        keywords.get("arange", "dtype", DataType.class));
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE.
   */
  public static INDArray arange(Number start, Number stop, Number step) {
    return NpBuildingCalls.arange(
        "arange", start, Bridge.required("arange", stop), Bridge.required("arange", step), null);
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE. The keywords are {@code dtype}.
   */
  public static INDArray arange(Number start, Number stop, Number step, Keywords keywords) {
    Keywords.check("arange", keywords, "dtype");
    return NpBuildingCalls.arange(
        "arange",
        start,
        Bridge.required("arange", stop),
        Bridge.required("arange", step),
        keywords.get("arange", "dtype", DataType.class));
  }

  /**
   * Returns a new vector from {@code start} up to but not including {@code stop}, {@code step}
   * apart. One number alone is the stop, from 0. Without {@code dtype} it is LONG if all are
   * integers, and else DOUBLE.
   */
  public static INDArray arange(Number start, Number stop, Number step, DataType dtype) {
    return NpBuildingCalls.arange(
        "arange",
        start,
        Bridge.required("arange", stop),
        Bridge.required("arange", step),
        Bridge.required("arange", dtype));
  }

  /**
   * Returns a new vector of {@code num} evenly spaced values. An integer type rounds them down.
   * Unlike NumPy, the ends are numbers and not arrays. Here {@code num} is {@code 50}, {@code
   * endpoint} is {@code true}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray linspace(double start, double stop) {
    return NpBuildingCalls.linspace("linspace", start, stop, null, null, null);
  }

  /**
   * Returns a new vector of {@code num} evenly spaced values. An integer type rounds them down.
   * Unlike NumPy, the ends are numbers and not arrays. The keywords are {@code num} (by default
   * {@code 50}), {@code endpoint} (by default {@code true}), {@code dtype} (by default {@code
   * DOUBLE}).
   */
  public static INDArray linspace(double start, double stop, Keywords keywords) {
    Keywords.check("linspace", keywords, "num", "endpoint", "dtype");
    return NpBuildingCalls.linspace(
        "linspace",
        start,
        stop,
        keywords.get("linspace", "num", Long.class),
        keywords.get("linspace", "endpoint", Boolean.class),
        keywords.get("linspace", "dtype", DataType.class));
  }

  /**
   * Returns a new vector of {@code num} evenly spaced values. An integer type rounds them down.
   * Unlike NumPy, the ends are numbers and not arrays. Here {@code endpoint} is {@code true},
   * {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray linspace(double start, double stop, long num) {
    return NpBuildingCalls.linspace("linspace", start, stop, num, null, null);
  }

  /**
   * Returns a new vector of {@code num} evenly spaced values. An integer type rounds them down.
   * Unlike NumPy, the ends are numbers and not arrays. The keywords are {@code endpoint} (by
   * default {@code true}), {@code dtype} (by default {@code DOUBLE}).
   */
  public static INDArray linspace(double start, double stop, long num, Keywords keywords) {
    Keywords.check("linspace", keywords, "endpoint", "dtype");
    return NpBuildingCalls.linspace(
        "linspace",
        start,
        stop,
        num,
        keywords.get("linspace", "endpoint", Boolean.class),
        keywords.get("linspace", "dtype", DataType.class));
  }

  /**
   * Returns a new vector of {@code num} powers of {@code base}, whose exponents are evenly spaced.
   * Unlike NumPy, the ends are numbers and not arrays. Here {@code num} is {@code 50}, {@code
   * endpoint} is {@code true}, {@code base} is {@code 10.0}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray logspace(double start, double stop) {
    return NpBuildingCalls.logspace("logspace", start, stop, null, null, null, null);
  }

  /**
   * Returns a new vector of {@code num} powers of {@code base}, whose exponents are evenly spaced.
   * Unlike NumPy, the ends are numbers and not arrays. The keywords are {@code num} (by default
   * {@code 50}), {@code endpoint} (by default {@code true}), {@code base} (by default {@code
   * 10.0}), {@code dtype} (by default {@code DOUBLE}).
   */
  public static INDArray logspace(double start, double stop, Keywords keywords) {
    Keywords.check("logspace", keywords, "num", "endpoint", "base", "dtype");
    return NpBuildingCalls.logspace(
        "logspace",
        start,
        stop,
        keywords.get("logspace", "num", Long.class),
        keywords.get("logspace", "endpoint", Boolean.class),
        keywords.get("logspace", "base", Double.class),
        keywords.get("logspace", "dtype", DataType.class));
  }

  /**
   * Returns a new vector of {@code num} powers of {@code base}, whose exponents are evenly spaced.
   * Unlike NumPy, the ends are numbers and not arrays. Here {@code endpoint} is {@code true},
   * {@code base} is {@code 10.0}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray logspace(double start, double stop, long num) {
    return NpBuildingCalls.logspace("logspace", start, stop, num, null, null, null);
  }

  /**
   * Returns a new vector of {@code num} powers of {@code base}, whose exponents are evenly spaced.
   * Unlike NumPy, the ends are numbers and not arrays. The keywords are {@code endpoint} (by
   * default {@code true}), {@code base} (by default {@code 10.0}), {@code dtype} (by default {@code
   * DOUBLE}).
   */
  public static INDArray logspace(double start, double stop, long num, Keywords keywords) {
    Keywords.check("logspace", keywords, "endpoint", "base", "dtype");
    return NpBuildingCalls.logspace(
        "logspace",
        start,
        stop,
        num,
        keywords.get("logspace", "endpoint", Boolean.class),
        keywords.get("logspace", "base", Double.class),
        keywords.get("logspace", "dtype", DataType.class));
  }

  /**
   * Returns a new vector of {@code num} values with a constant ratio. Unlike NumPy, the ends are
   * numbers and not arrays. Here {@code num} is {@code 50}, {@code endpoint} is {@code true},
   * {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray geomspace(double start, double stop) {
    return NpBuildingCalls.geomspace("geomspace", start, stop, null, null, null);
  }

  /**
   * Returns a new vector of {@code num} values with a constant ratio. Unlike NumPy, the ends are
   * numbers and not arrays. The keywords are {@code num} (by default {@code 50}), {@code endpoint}
   * (by default {@code true}), {@code dtype} (by default {@code DOUBLE}).
   */
  public static INDArray geomspace(double start, double stop, Keywords keywords) {
    Keywords.check("geomspace", keywords, "num", "endpoint", "dtype");
    return NpBuildingCalls.geomspace(
        "geomspace",
        start,
        stop,
        keywords.get("geomspace", "num", Long.class),
        keywords.get("geomspace", "endpoint", Boolean.class),
        keywords.get("geomspace", "dtype", DataType.class));
  }

  /**
   * Returns a new vector of {@code num} values with a constant ratio. Unlike NumPy, the ends are
   * numbers and not arrays. Here {@code endpoint} is {@code true}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray geomspace(double start, double stop, long num) {
    return NpBuildingCalls.geomspace("geomspace", start, stop, num, null, null);
  }

  /**
   * Returns a new vector of {@code num} values with a constant ratio. Unlike NumPy, the ends are
   * numbers and not arrays. The keywords are {@code endpoint} (by default {@code true}), {@code
   * dtype} (by default {@code DOUBLE}).
   */
  public static INDArray geomspace(double start, double stop, long num, Keywords keywords) {
    Keywords.check("geomspace", keywords, "endpoint", "dtype");
    return NpBuildingCalls.geomspace(
        "geomspace",
        start,
        stop,
        num,
        keywords.get("geomspace", "endpoint", Boolean.class),
        keywords.get("geomspace", "dtype", DataType.class));
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. Here {@code k} is {@code 0}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray eye(long n) {
    return NpBuildingCalls.eye("eye", n, null, null, null);
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. The keywords are {@code m}, {@code k} (by default {@code 0}), {@code dtype} (by
   * default {@code DOUBLE}).
   */
  public static INDArray eye(long n, Keywords keywords) {
    Keywords.check("eye", keywords, "m", "k", "dtype");
    return NpBuildingCalls.eye(
        "eye",
        n,
        keywords.get("eye", "m", Long.class),
        keywords.get("eye", "k", Long.class),
        keywords.get("eye", "dtype", DataType.class));
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. Here {@code k} is {@code 0}, {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray eye(long n, long m) {
    return NpBuildingCalls.eye("eye", n, m, null, null);
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. The keywords are {@code k} (by default {@code 0}), {@code dtype} (by default {@code
   * DOUBLE}).
   */
  public static INDArray eye(long n, long m, Keywords keywords) {
    Keywords.check("eye", keywords, "k", "dtype");
    return NpBuildingCalls.eye(
        "eye",
        n,
        m,
        keywords.get("eye", "k", Long.class),
        keywords.get("eye", "dtype", DataType.class));
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. Here {@code dtype} is {@code DOUBLE}.
   */
  public static INDArray eye(long n, long m, long k) {
    return NpBuildingCalls.eye("eye", n, m, k, null);
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}. The keywords are {@code dtype} (by default {@code DOUBLE}).
   */
  public static INDArray eye(long n, long m, long k, Keywords keywords) {
    Keywords.check("eye", keywords, "dtype");
    return NpBuildingCalls.eye("eye", n, m, k, keywords.get("eye", "dtype", DataType.class));
  }

  /**
   * Returns a new matrix of {@code n} rows and {@code m} columns, or as many, with ones on diagonal
   * {@code k}.
   */
  public static INDArray eye(long n, long m, long k, DataType dtype) {
    return NpBuildingCalls.eye("eye", n, m, k, Bridge.required("eye", dtype));
  }

  /** Returns a new identity matrix. Here {@code dtype} is {@code DOUBLE}. */
  public static INDArray identity(long n) {
    return NpBuildingCalls.identity("identity", n, null);
  }

  /** Returns a new identity matrix. The keywords are {@code dtype} (by default {@code DOUBLE}). */
  public static INDArray identity(long n, Keywords keywords) {
    Keywords.check("identity", keywords, "dtype");
    return NpBuildingCalls.identity(
        "identity", n, keywords.get("identity", "dtype", DataType.class));
  }

  /** Returns a new identity matrix. */
  public static INDArray identity(long n, DataType dtype) {
    return NpBuildingCalls.identity("identity", n, Bridge.required("identity", dtype));
  }

  /**
   * Returns a view of diagonal {@code k} of a matrix, or a new square matrix that has a vector
   * there. Unlike NumPy, the view can be written. Here {@code k} is {@code 0}.
   */
  public static INDArray diag(INDArray v) {
    var result = NpBuildingCalls.diag("diag", v, null);
    return Results.of(result, List.of(v));
  }

  /**
   * Returns a view of diagonal {@code k} of a matrix, or a new square matrix that has a vector
   * there. Unlike NumPy, the view can be written. The keywords are {@code k} (by default {@code
   * 0}).
   */
  public static INDArray diag(INDArray v, Keywords keywords) {
    Keywords.check("diag", keywords, "k");
    var result = NpBuildingCalls.diag("diag", v, keywords.get("diag", "k", Long.class));
    return Results.of(result, List.of(v));
  }

  /**
   * Returns a view of diagonal {@code k} of a matrix, or a new square matrix that has a vector
   * there. Unlike NumPy, the view can be written.
   */
  public static INDArray diag(INDArray v, long k) {
    var result = NpBuildingCalls.diag("diag", v, k);
    return Results.of(result, List.of(v));
  }

  /**
   * Returns a copy with zeros above diagonal {@code k} of the last two axes. Here {@code k} is
   * {@code 0}.
   */
  public static INDArray tril(INDArray m) {
    return NpBuildingCalls.tril("tril", m, null);
  }

  /**
   * Returns a copy with zeros above diagonal {@code k} of the last two axes. The keywords are
   * {@code k} (by default {@code 0}).
   */
  public static INDArray tril(INDArray m, Keywords keywords) {
    Keywords.check("tril", keywords, "k");
    return NpBuildingCalls.tril("tril", m, keywords.get("tril", "k", Long.class));
  }

  /** Returns a copy with zeros above diagonal {@code k} of the last two axes. */
  public static INDArray tril(INDArray m, long k) {
    return NpBuildingCalls.tril("tril", m, k);
  }

  /**
   * Returns a copy with zeros below diagonal {@code k} of the last two axes. Here {@code k} is
   * {@code 0}.
   */
  public static INDArray triu(INDArray m) {
    return NpBuildingCalls.triu("triu", m, null);
  }

  /**
   * Returns a copy with zeros below diagonal {@code k} of the last two axes. The keywords are
   * {@code k} (by default {@code 0}).
   */
  public static INDArray triu(INDArray m, Keywords keywords) {
    Keywords.check("triu", keywords, "k");
    return NpBuildingCalls.triu("triu", m, keywords.get("triu", "k", Long.class));
  }

  /** Returns a copy with zeros below diagonal {@code k} of the last two axes. */
  public static INDArray triu(INDArray m, long k) {
    return NpBuildingCalls.triu("triu", m, k);
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. Here {@code k} is {@code 0}.
   */
  public static List<INDArray> trilIndices(long n) {
    return NpBuildingCalls.trilIndices("trilIndices", n, null, null);
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. The keywords are {@code k} (by default {@code 0}), {@code m}.
   */
  public static List<INDArray> trilIndices(long n, Keywords keywords) {
    Keywords.check("trilIndices", keywords, "k", "m");
    return NpBuildingCalls.trilIndices(
        "trilIndices",
        n,
        keywords.get("trilIndices", "k", Long.class),
        keywords.get("trilIndices", "m", Long.class));
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> trilIndices(long n, long k) {
    return NpBuildingCalls.trilIndices("trilIndices", n, k, null);
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. The keywords are {@code m}.
   */
  public static List<INDArray> trilIndices(long n, long k, Keywords keywords) {
    Keywords.check("trilIndices", keywords, "m");
    return NpBuildingCalls.trilIndices(
        "trilIndices", n, k, keywords.get("trilIndices", "m", Long.class));
  }

  /**
   * Returns new vectors of the rows and the columns on and below diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> trilIndices(long n, long k, long m) {
    return NpBuildingCalls.trilIndices("trilIndices", n, k, m);
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. Here {@code k} is {@code 0}.
   */
  public static List<INDArray> triuIndices(long n) {
    return NpBuildingCalls.triuIndices("triuIndices", n, null, null);
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. The keywords are {@code k} (by default {@code 0}), {@code m}.
   */
  public static List<INDArray> triuIndices(long n, Keywords keywords) {
    Keywords.check("triuIndices", keywords, "k", "m");
    return NpBuildingCalls.triuIndices(
        "triuIndices",
        n,
        keywords.get("triuIndices", "k", Long.class),
        keywords.get("triuIndices", "m", Long.class));
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> triuIndices(long n, long k) {
    return NpBuildingCalls.triuIndices("triuIndices", n, k, null);
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square. The keywords are {@code m}.
   */
  public static List<INDArray> triuIndices(long n, long k, Keywords keywords) {
    Keywords.check("triuIndices", keywords, "m");
    return NpBuildingCalls.triuIndices(
        "triuIndices", n, k, keywords.get("triuIndices", "m", Long.class));
  }

  /**
   * Returns new vectors of the rows and the columns on and above diagonal {@code k} of an {@code n}
   * by {@code m} matrix, or a square.
   */
  public static List<INDArray> triuIndices(long n, long k, long m) {
    return NpBuildingCalls.triuIndices("triuIndices", n, k, m);
  }

  /**
   * Returns a new array of coordinates for each vector of a grid. With the {@code indexing} {@code
   * "xy"} the first runs along a row, and with {@code "ij"} down a column. With {@code sparse},
   * each is long only on its own axis. Here {@code indexing} is {@code "xy"}, {@code sparse} is
   * {@code false}.
   */
  public static List<INDArray> meshgrid(List<INDArray> xi) {
    return NpBuildingCalls.meshgrid("meshgrid", xi, null, null);
  }

  /**
   * Returns a new array of coordinates for each vector of a grid. With the {@code indexing} {@code
   * "xy"} the first runs along a row, and with {@code "ij"} down a column. With {@code sparse},
   * each is long only on its own axis. Here {@code indexing} is {@code "xy"}, {@code sparse} is
   * {@code false}.
   */
  public static List<INDArray> meshgrid(INDArray... xi) {
    return NpBuildingCalls.meshgrid(
        "meshgrid", Arrays.asList(Bridge.required("meshgrid", xi)), null, null);
  }

  /**
   * Returns a new array of coordinates for each vector of a grid. With the {@code indexing} {@code
   * "xy"} the first runs along a row, and with {@code "ij"} down a column. With {@code sparse},
   * each is long only on its own axis. The keywords are {@code indexing} (by default {@code "xy"}),
   * {@code sparse} (by default {@code false}).
   */
  public static List<INDArray> meshgrid(List<INDArray> xi, Keywords keywords) {
    Keywords.check("meshgrid", keywords, "indexing", "sparse");
    return NpBuildingCalls.meshgrid(
        "meshgrid",
        xi,
        keywords.get("meshgrid", "indexing", String.class),
        keywords.get("meshgrid", "sparse", Boolean.class));
  }

  /** Returns a new array of the Kronecker product. */
  public static INDArray kron(INDArray a, INDArray b) {
    return NpBuildingCalls.kron("kron", a, b);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. Here {@code axis} is {@code 0}.
   */
  public static INDArray concat(List<INDArray> arrays) {
    return NpBuildingCalls.concat("concat", arrays, null);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. Here {@code axis} is {@code 0}.
   */
  public static INDArray concat(INDArray... arrays) {
    return NpBuildingCalls.concat("concat", Arrays.asList(Bridge.required("concat", arrays)), null);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. The keywords are {@code axis} (by default {@code 0}).
   */
  public static INDArray concat(List<INDArray> arrays, Keywords keywords) {
    Keywords.check("concat", keywords, "axis");
    return NpBuildingCalls.concat("concat", arrays, keywords.get("concat", "axis", Integer.class));
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}.
   */
  public static INDArray concat(List<INDArray> arrays, int axis) {
    return NpBuildingCalls.concat("concat", arrays, axis);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. Here {@code axis} is {@code 0}.
   */
  public static INDArray concatenate(List<INDArray> arrays) {
    return NpBuildingCalls.concat("concatenate", arrays, null);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. Here {@code axis} is {@code 0}.
   */
  public static INDArray concatenate(INDArray... arrays) {
    return NpBuildingCalls.concat(
        "concatenate", Arrays.asList(Bridge.required("concatenate", arrays)), null);
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}. The keywords are {@code axis} (by default {@code 0}).
   */
  public static INDArray concatenate(List<INDArray> arrays, Keywords keywords) {
    Keywords.check("concatenate", keywords, "axis");
    return NpBuildingCalls.concat(
        "concatenate", arrays, keywords.get("concatenate", "axis", Integer.class));
  }

  /**
   * Returns a new array of {@code arrays} end to end along {@code axis}. Unlike NumPy, it never
   * flattens them: use {@code ravel}.
   */
  public static INDArray concatenate(List<INDArray> arrays, int axis) {
    return NpBuildingCalls.concat("concatenate", arrays, axis);
  }

  /**
   * Returns a new array of {@code arrays}, all of one shape, along a new {@code axis}. Here {@code
   * axis} is {@code 0}.
   */
  public static INDArray stack(List<INDArray> arrays) {
    return NpBuildingCalls.stack("stack", arrays, null);
  }

  /**
   * Returns a new array of {@code arrays}, all of one shape, along a new {@code axis}. Here {@code
   * axis} is {@code 0}.
   */
  public static INDArray stack(INDArray... arrays) {
    return NpBuildingCalls.stack("stack", Arrays.asList(Bridge.required("stack", arrays)), null);
  }

  /**
   * Returns a new array of {@code arrays}, all of one shape, along a new {@code axis}. The keywords
   * are {@code axis} (by default {@code 0}).
   */
  public static INDArray stack(List<INDArray> arrays, Keywords keywords) {
    Keywords.check("stack", keywords, "axis");
    return NpBuildingCalls.stack("stack", arrays, keywords.get("stack", "axis", Integer.class));
  }

  /** Returns a new array of {@code arrays}, all of one shape, along a new {@code axis}. */
  public static INDArray stack(List<INDArray> arrays, int axis) {
    return NpBuildingCalls.stack("stack", arrays, axis);
  }

  /** Returns a new array of {@code arrays} along the first axis, with vectors as rows. */
  public static INDArray vstack(List<INDArray> arrays) {
    return NpBuildingCalls.vstack("vstack", arrays);
  }

  /** Returns a new array of {@code arrays} along the first axis, with vectors as rows. */
  public static INDArray vstack(INDArray... arrays) {
    return NpBuildingCalls.vstack("vstack", Arrays.asList(Bridge.required("vstack", arrays)));
  }

  /** Returns a new array of {@code arrays} along the second axis, or of vectors end to end. */
  public static INDArray hstack(List<INDArray> arrays) {
    return NpBuildingCalls.hstack("hstack", arrays);
  }

  /** Returns a new array of {@code arrays} along the second axis, or of vectors end to end. */
  public static INDArray hstack(INDArray... arrays) {
    return NpBuildingCalls.hstack("hstack", Arrays.asList(Bridge.required("hstack", arrays)));
  }

  /** Returns a new array of {@code arrays} along the second axis, with vectors as columns. */
  public static INDArray columnStack(List<INDArray> arrays) {
    return NpBuildingCalls.columnStack("columnStack", arrays);
  }

  /** Returns a new array of {@code arrays} along the second axis, with vectors as columns. */
  public static INDArray columnStack(INDArray... arrays) {
    return NpBuildingCalls.columnStack(
        "columnStack", Arrays.asList(Bridge.required("columnStack", arrays)));
  }

  /** Returns a new array of rows of blocks. Unlike NumPy, the lists are always two deep. */
  public static INDArray block(List<List<INDArray>> arrays) {
    return NpBuildingCalls.block("block", arrays);
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened.
   */
  public static INDArray append(INDArray arr, INDArray values) {
    return NpBuildingCalls.append("append", arr, values, null);
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened. The keywords are {@code axis}.
   */
  public static INDArray append(INDArray arr, INDArray values, Keywords keywords) {
    Keywords.check("append", keywords, "axis");
    return NpBuildingCalls.append(
        "append", arr, values, keywords.get("append", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened.
   */
  public static INDArray append(INDArray arr, Number values) {
    return NpBuildingCalls.append("append", arr, values, null);
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened. The keywords are {@code axis}.
   */
  public static INDArray append(INDArray arr, Number values, Keywords keywords) {
    Keywords.check("append", keywords, "axis");
    return NpBuildingCalls.append(
        "append", arr, values, keywords.get("append", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened.
   */
  public static INDArray append(INDArray arr, INDArray values, int axis) {
    return NpBuildingCalls.append("append", arr, values, axis);
  }

  /**
   * Returns a new array with {@code values} after {@code arr} along {@code axis}. Without one, both
   * are flattened.
   */
  public static INDArray append(INDArray arr, Number values, int axis) {
    return NpBuildingCalls.append("append", arr, values, axis);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, INDArray obj, INDArray values) {
    return NpBuildingCalls.insert("insert", arr, obj, values, null);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray insert(INDArray arr, INDArray obj, INDArray values, Keywords keywords) {
    Keywords.check("insert", keywords, "axis");
    return NpBuildingCalls.insert(
        "insert", arr, obj, values, keywords.get("insert", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, INDArray obj, Number values) {
    return NpBuildingCalls.insert("insert", arr, obj, values, null);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray insert(INDArray arr, INDArray obj, Number values, Keywords keywords) {
    Keywords.check("insert", keywords, "axis");
    return NpBuildingCalls.insert(
        "insert", arr, obj, values, keywords.get("insert", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, Number obj, INDArray values) {
    return NpBuildingCalls.insert("insert", arr, obj, values, null);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray insert(INDArray arr, Number obj, INDArray values, Keywords keywords) {
    Keywords.check("insert", keywords, "axis");
    return NpBuildingCalls.insert(
        "insert", arr, obj, values, keywords.get("insert", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, Number obj, Number values) {
    return NpBuildingCalls.insert("insert", arr, obj, values, null);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray insert(INDArray arr, Number obj, Number values, Keywords keywords) {
    Keywords.check("insert", keywords, "axis");
    return NpBuildingCalls.insert(
        "insert", arr, obj, values, keywords.get("insert", "axis", Integer.class));
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, INDArray obj, INDArray values, int axis) {
    return NpBuildingCalls.insert("insert", arr, obj, values, axis);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, INDArray obj, Number values, int axis) {
    return NpBuildingCalls.insert("insert", arr, obj, values, axis);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, Number obj, INDArray values, int axis) {
    return NpBuildingCalls.insert("insert", arr, obj, values, axis);
  }

  /**
   * Returns a new array with {@code values} before the slices along {@code axis}, or the elements,
   * that {@code obj} names: an index, a vector of them or a mask.
   */
  public static INDArray insert(INDArray arr, Number obj, Number values, int axis) {
    return NpBuildingCalls.insert("insert", arr, obj, values, axis);
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask.
   */
  public static INDArray delete(INDArray arr, INDArray obj) {
    return NpBuildingCalls.delete("delete", arr, obj, null);
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray delete(INDArray arr, INDArray obj, Keywords keywords) {
    Keywords.check("delete", keywords, "axis");
    return NpBuildingCalls.delete(
        "delete", arr, obj, keywords.get("delete", "axis", Integer.class));
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask.
   */
  public static INDArray delete(INDArray arr, Number obj) {
    return NpBuildingCalls.delete("delete", arr, obj, null);
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask. The keywords are {@code axis}.
   */
  public static INDArray delete(INDArray arr, Number obj, Keywords keywords) {
    Keywords.check("delete", keywords, "axis");
    return NpBuildingCalls.delete(
        "delete", arr, obj, keywords.get("delete", "axis", Integer.class));
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask.
   */
  public static INDArray delete(INDArray arr, INDArray obj, int axis) {
    return NpBuildingCalls.delete("delete", arr, obj, axis);
  }

  /**
   * Returns a new array without the slices along {@code axis}, or the elements, that {@code obj}
   * names: an index, an array of them or a mask.
   */
  public static INDArray delete(INDArray arr, Number obj, int axis) {
    return NpBuildingCalls.delete("delete", arr, obj, axis);
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. Here {@code mode} is {@code "constant"}.
   */
  public static INDArray pad(INDArray array, INDArray padWidth) {
    return NpBuildingCalls.pad("pad", array, padWidth, null, null);
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. The keywords are {@code mode} (by default {@code
   * "constant"}), {@code constantValues}.
   */
  public static INDArray pad(INDArray array, INDArray padWidth, Keywords keywords) {
    Keywords.check("pad", keywords, "mode", "constantValues");
    return NpBuildingCalls.pad(
        "pad",
        array,
        padWidth,
        keywords.get("pad", "mode", String.class),
        keywords.get("pad", "constantValues", Number.class));
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. Here {@code mode} is {@code "constant"}.
   */
  public static INDArray pad(INDArray array, Number padWidth) {
    return NpBuildingCalls.pad("pad", array, padWidth, null, null);
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. The keywords are {@code mode} (by default {@code
   * "constant"}), {@code constantValues}.
   */
  public static INDArray pad(INDArray array, Number padWidth, Keywords keywords) {
    Keywords.check("pad", keywords, "mode", "constantValues");
    return NpBuildingCalls.pad(
        "pad",
        array,
        padWidth,
        keywords.get("pad", "mode", String.class),
        keywords.get("pad", "constantValues", Number.class));
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold.
   */
  public static INDArray pad(INDArray array, INDArray padWidth, String mode) {
    return NpBuildingCalls.pad("pad", array, padWidth, Bridge.required("pad", mode), null);
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. The keywords are {@code constantValues}.
   */
  public static INDArray pad(INDArray array, INDArray padWidth, String mode, Keywords keywords) {
    Keywords.check("pad", keywords, "constantValues");
    return NpBuildingCalls.pad(
        "pad",
        array,
        padWidth,
        Bridge.required("pad", mode),
        keywords.get("pad", "constantValues", Number.class));
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold.
   */
  public static INDArray pad(INDArray array, Number padWidth, String mode) {
    return NpBuildingCalls.pad("pad", array, padWidth, Bridge.required("pad", mode), null);
  }

  /**
   * Returns a new array with a border. {@code padWidth} is one width, a pair for before and after,
   * or a pair for each axis. Unlike NumPy, the modes are {@code "constant"}, {@code "edge"}, {@code
   * "wrap"}, {@code "reflect"} and {@code "symmetric"} only, and {@code constantValues} is one
   * number, which the type must hold. The keywords are {@code constantValues}.
   */
  public static INDArray pad(INDArray array, Number padWidth, String mode, Keywords keywords) {
    Keywords.check("pad", keywords, "constantValues");
    return NpBuildingCalls.pad(
        "pad",
        array,
        padWidth,
        Bridge.required("pad", mode),
        keywords.get("pad", "constantValues", Number.class));
  }

  /**
   * Returns a view of each slice along {@code axis}, without that axis. Here {@code axis} is {@code
   * 0}.
   */
  public static List<INDArray> unstack(INDArray x) {
    return NpBuildingCalls.unstack("unstack", x, null);
  }

  /**
   * Returns a view of each slice along {@code axis}, without that axis. The keywords are {@code
   * axis} (by default {@code 0}).
   */
  public static List<INDArray> unstack(INDArray x, Keywords keywords) {
    Keywords.check("unstack", keywords, "axis");
    return NpBuildingCalls.unstack("unstack", x, keywords.get("unstack", "axis", Integer.class));
  }

  /** Returns a view of each slice along {@code axis}, without that axis. */
  public static List<INDArray> unstack(INDArray x, int axis) {
    return NpBuildingCalls.unstack("unstack", x, axis);
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices. Here {@code axis} is {@code 0}.
   */
  public static List<INDArray> split(INDArray ary, INDArray indicesOrSections) {
    return NpBuildingCalls.split("split", ary, indicesOrSections, null);
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices. The keywords are {@code axis} (by default {@code 0}).
   */
  public static List<INDArray> split(INDArray ary, INDArray indicesOrSections, Keywords keywords) {
    Keywords.check("split", keywords, "axis");
    return NpBuildingCalls.split(
        "split", ary, indicesOrSections, keywords.get("split", "axis", Integer.class));
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices. Here {@code axis} is {@code 0}.
   */
  public static List<INDArray> split(INDArray ary, Number indicesOrSections) {
    return NpBuildingCalls.split("split", ary, indicesOrSections, null);
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices. The keywords are {@code axis} (by default {@code 0}).
   */
  public static List<INDArray> split(INDArray ary, Number indicesOrSections, Keywords keywords) {
    Keywords.check("split", keywords, "axis");
    return NpBuildingCalls.split(
        "split", ary, indicesOrSections, keywords.get("split", "axis", Integer.class));
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices.
   */
  public static List<INDArray> split(INDArray ary, INDArray indicesOrSections, int axis) {
    return NpBuildingCalls.split("split", ary, indicesOrSections, axis);
  }

  /**
   * Returns views of a number of equal parts along {@code axis}, or of the parts between a vector's
   * indices.
   */
  public static List<INDArray> split(INDArray ary, Number indicesOrSections, int axis) {
    return NpBuildingCalls.split("split", ary, indicesOrSections, axis);
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   * Here {@code axis} is {@code 0}.
   */
  public static List<INDArray> arraySplit(INDArray ary, INDArray indicesOrSections) {
    return NpBuildingCalls.arraySplit("arraySplit", ary, indicesOrSections, null);
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   * The keywords are {@code axis} (by default {@code 0}).
   */
  public static List<INDArray> arraySplit(
      INDArray ary, INDArray indicesOrSections, Keywords keywords) {
    Keywords.check("arraySplit", keywords, "axis");
    return NpBuildingCalls.arraySplit(
        "arraySplit", ary, indicesOrSections, keywords.get("arraySplit", "axis", Integer.class));
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   * Here {@code axis} is {@code 0}.
   */
  public static List<INDArray> arraySplit(INDArray ary, Number indicesOrSections) {
    return NpBuildingCalls.arraySplit("arraySplit", ary, indicesOrSections, null);
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   * The keywords are {@code axis} (by default {@code 0}).
   */
  public static List<INDArray> arraySplit(
      INDArray ary, Number indicesOrSections, Keywords keywords) {
    Keywords.check("arraySplit", keywords, "axis");
    return NpBuildingCalls.arraySplit(
        "arraySplit", ary, indicesOrSections, keywords.get("arraySplit", "axis", Integer.class));
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   */
  public static List<INDArray> arraySplit(INDArray ary, INDArray indicesOrSections, int axis) {
    return NpBuildingCalls.arraySplit("arraySplit", ary, indicesOrSections, axis);
  }

  /**
   * Returns views as {@code split} does, but the first of a number of parts may be longer by one.
   */
  public static List<INDArray> arraySplit(INDArray ary, Number indicesOrSections, int axis) {
    return NpBuildingCalls.arraySplit("arraySplit", ary, indicesOrSections, axis);
  }

  /** Returns a view with at least one axis. */
  public static INDArray atleast1d(INDArray a) {
    return NpBuildingCalls.atleast1d("atleast1d", a);
  }

  /** Returns a view with at least two axes. A vector becomes a row. */
  public static INDArray atleast2d(INDArray a) {
    return NpBuildingCalls.atleast2d("atleast2d", a);
  }
}
