// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Random;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpRandomCalls;

/**
 * Random numbers from {@code Np.defaultRng}. They follow NumPy's laws, and are not its numbers.
 * Threads may share a generator. Parameters that are arrays broadcast to {@code size}. Without one,
 * a result has their shape, which may be of rank 0.
 */
public final class Generator extends Keys {
  Generator(Random keys) {
    super(keys);
  }

  /**
   * Returns a new array of uniform numbers from 0 up to but not including 1. The keywords are
   * {@code size}, {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray random(Keywords keywords) {
    Keywords.check("random", keywords, "size", "dtype");
    return NpRandomCalls.random(
        "random",
        nextKey(),
        keywords.get("random", "size", long[].class),
        keywords.get("random", "dtype", DataType.class));
  }

  /**
   * Returns a new array of uniform numbers from 0 up to but not including 1. Here {@code dtype} is
   * {@code DOUBLE}.
   */
  public INDArray random(long... size) {
    return NpRandomCalls.random(
        "random", nextKey(), Bridge.required("random", size).length == 0 ? null : size, null);
  }

  /**
   * Returns a new array of uniform numbers from 0 up to but not including 1. The keywords are
   * {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray random(long[] size, Keywords keywords) {
    Keywords.check("random", keywords, "dtype");
    return NpRandomCalls.random(
        "random",
        nextKey(),
        Bridge.required("random", size),
        keywords.get("random", "dtype", DataType.class));
  }

  /**
   * Returns a new array of uniform numbers from 0 up to but not including 1. The keywords are
   * {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray random(long size, Keywords keywords) {
    Keywords.check("random", keywords, "dtype");
    return NpRandomCalls.random(
        "random", nextKey(), new long[] {size}, keywords.get("random", "dtype", DataType.class));
  }

  /**
   * Returns a new array of normal numbers with mean 0 and standard deviation 1. The keywords are
   * {@code size}, {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray standardNormal(Keywords keywords) {
    Keywords.check("standardNormal", keywords, "size", "dtype");
    return NpRandomCalls.standardNormal(
        "standardNormal",
        nextKey(),
        keywords.get("standardNormal", "size", long[].class),
        keywords.get("standardNormal", "dtype", DataType.class));
  }

  /**
   * Returns a new array of normal numbers with mean 0 and standard deviation 1. Here {@code dtype}
   * is {@code DOUBLE}.
   */
  public INDArray standardNormal(long... size) {
    return NpRandomCalls.standardNormal(
        "standardNormal",
        nextKey(),
        Bridge.required("standardNormal", size).length == 0 ? null : size,
        null);
  }

  /**
   * Returns a new array of normal numbers with mean 0 and standard deviation 1. The keywords are
   * {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray standardNormal(long[] size, Keywords keywords) {
    Keywords.check("standardNormal", keywords, "dtype");
    return NpRandomCalls.standardNormal(
        "standardNormal",
        nextKey(),
        Bridge.required("standardNormal", size),
        keywords.get("standardNormal", "dtype", DataType.class));
  }

  /**
   * Returns a new array of normal numbers with mean 0 and standard deviation 1. The keywords are
   * {@code dtype} (by default {@code DOUBLE}).
   */
  public INDArray standardNormal(long size, Keywords keywords) {
    Keywords.check("standardNormal", keywords, "dtype");
    return NpRandomCalls.standardNormal(
        "standardNormal",
        nextKey(),
        new long[] {size},
        keywords.get("standardNormal", "dtype", DataType.class));
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. Here {@code dtype} is
   * {@code LONG}, {@code endpoint} is {@code false}.
   */
  public INDArray integers(long low) {
    return NpRandomCalls.integers("integers", nextKey(), low, null, null, null, null);
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. The keywords are {@code
   * high}, {@code size}, {@code dtype} (by default {@code LONG}), {@code endpoint} (by default
   * {@code false}).
   */
  public INDArray integers(long low, Keywords keywords) {
    Keywords.check("integers", keywords, "high", "size", "dtype", "endpoint");
    return NpRandomCalls.integers(
        "integers",
        nextKey(),
        low,
        keywords.get("integers", "high", Long.class),
        keywords.get("integers", "size", long[].class),
        keywords.get("integers", "dtype", DataType.class),
        keywords.get("integers", "endpoint", Boolean.class));
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. The keywords are {@code
   * size}, {@code dtype} (by default {@code LONG}), {@code endpoint} (by default {@code false}).
   */
  public INDArray integers(long low, long high, Keywords keywords) {
    Keywords.check("integers", keywords, "size", "dtype", "endpoint");
    return NpRandomCalls.integers(
        "integers",
        nextKey(),
        low,
        high,
        keywords.get("integers", "size", long[].class),
        keywords.get("integers", "dtype", DataType.class),
        keywords.get("integers", "endpoint", Boolean.class));
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. Here {@code dtype} is
   * {@code LONG}, {@code endpoint} is {@code false}.
   */
  public INDArray integers(long low, long high, long... size) {
    return NpRandomCalls.integers(
        "integers",
        nextKey(),
        low,
        high,
        Bridge.required("integers", size).length == 0 ? null : size,
        null,
        null);
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. The keywords are {@code
   * dtype} (by default {@code LONG}), {@code endpoint} (by default {@code false}).
   */
  public INDArray integers(long low, long high, long[] size, Keywords keywords) {
    Keywords.check("integers", keywords, "dtype", "endpoint");
    return NpRandomCalls.integers(
        "integers",
        nextKey(),
        low,
        high,
        Bridge.required("integers", size),
        keywords.get("integers", "dtype", DataType.class),
        keywords.get("integers", "endpoint", Boolean.class));
  }

  /**
   * Returns a new array of uniform integers from {@code low} up to {@code high}, or without that
   * from 0 up to {@code low}. The upper bound is left out unless {@code endpoint} is set. Unlike
   * NumPy, the bounds are numbers that fit a {@code long}, never arrays. The keywords are {@code
   * dtype} (by default {@code LONG}), {@code endpoint} (by default {@code false}).
   */
  public INDArray integers(long low, long high, long size, Keywords keywords) {
    Keywords.check("integers", keywords, "dtype", "endpoint");
    return NpRandomCalls.integers(
        "integers",
        nextKey(),
        low,
        high,
        new long[] {size},
        keywords.get("integers", "dtype", DataType.class),
        keywords.get("integers", "endpoint", Boolean.class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform() {
    return NpRandomCalls.uniform("uniform", nextKey(), null, null, null);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code low}, {@code high}, {@code size}.
   */
  public INDArray uniform(Keywords keywords) {
    Keywords.check("uniform", keywords, "low", "high", "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        keywords.get("uniform", "low", Object.class),
        keywords.get("uniform", "high", Object.class),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(INDArray low) {
    return NpRandomCalls.uniform("uniform", nextKey(), Bridge.required("uniform", low), null, null);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code high}, {@code size}.
   */
  public INDArray uniform(INDArray low, Keywords keywords) {
    Keywords.check("uniform", keywords, "high", "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        keywords.get("uniform", "high", Object.class),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(Number low) {
    return NpRandomCalls.uniform("uniform", nextKey(), Bridge.required("uniform", low), null, null);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code high}, {@code size}.
   */
  public INDArray uniform(Number low, Keywords keywords) {
    Keywords.check("uniform", keywords, "high", "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        keywords.get("uniform", "high", Object.class),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code size}.
   */
  public INDArray uniform(INDArray low, INDArray high, Keywords keywords) {
    Keywords.check("uniform", keywords, "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code size}.
   */
  public INDArray uniform(INDArray low, Number high, Keywords keywords) {
    Keywords.check("uniform", keywords, "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code size}.
   */
  public INDArray uniform(Number low, INDArray high, Keywords keywords) {
    Keywords.check("uniform", keywords, "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1. The keywords are {@code size}.
   */
  public INDArray uniform(Number low, Number high, Keywords keywords) {
    Keywords.check("uniform", keywords, "size");
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        keywords.get("uniform", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(INDArray low, INDArray high, long... size) {
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        Bridge.required("uniform", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(INDArray low, Number high, long... size) {
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        Bridge.required("uniform", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(Number low, INDArray high, long... size) {
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        Bridge.required("uniform", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of uniform numbers from {@code low}, by default 0, up to {@code
   * high}, by default 1.
   */
  public INDArray uniform(Number low, Number high, long... size) {
    return NpRandomCalls.uniform(
        "uniform",
        nextKey(),
        Bridge.required("uniform", low),
        Bridge.required("uniform", high),
        Bridge.required("uniform", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal() {
    return NpRandomCalls.normal("normal", nextKey(), null, null, null);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code loc}, {@code scale},
   * {@code size}.
   */
  public INDArray normal(Keywords keywords) {
    Keywords.check("normal", keywords, "loc", "scale", "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        keywords.get("normal", "loc", Object.class),
        keywords.get("normal", "scale", Object.class),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(INDArray loc) {
    return NpRandomCalls.normal("normal", nextKey(), Bridge.required("normal", loc), null, null);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code scale}, {@code size}.
   */
  public INDArray normal(INDArray loc, Keywords keywords) {
    Keywords.check("normal", keywords, "scale", "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        keywords.get("normal", "scale", Object.class),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(Number loc) {
    return NpRandomCalls.normal("normal", nextKey(), Bridge.required("normal", loc), null, null);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code scale}, {@code size}.
   */
  public INDArray normal(Number loc, Keywords keywords) {
    Keywords.check("normal", keywords, "scale", "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        keywords.get("normal", "scale", Object.class),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code size}.
   */
  public INDArray normal(INDArray loc, INDArray scale, Keywords keywords) {
    Keywords.check("normal", keywords, "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code size}.
   */
  public INDArray normal(INDArray loc, Number scale, Keywords keywords) {
    Keywords.check("normal", keywords, "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code size}.
   */
  public INDArray normal(Number loc, INDArray scale, Keywords keywords) {
    Keywords.check("normal", keywords, "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1. The keywords are {@code size}.
   */
  public INDArray normal(Number loc, Number scale, Keywords keywords) {
    Keywords.check("normal", keywords, "size");
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        keywords.get("normal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(INDArray loc, INDArray scale, long... size) {
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        Bridge.required("normal", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(INDArray loc, Number scale, long... size) {
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        Bridge.required("normal", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(Number loc, INDArray scale, long... size) {
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        Bridge.required("normal", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of normal numbers with the mean {@code loc}, by default 0, and the
   * standard deviation {@code scale}, by default 1.
   */
  public INDArray normal(Number loc, Number scale, long... size) {
    return NpRandomCalls.normal(
        "normal",
        nextKey(),
        Bridge.required("normal", loc),
        Bridge.required("normal", scale),
        Bridge.required("normal", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   */
  public INDArray exponential() {
    return NpRandomCalls.exponential("exponential", nextKey(), null, null);
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   * The keywords are {@code scale}, {@code size}.
   */
  public INDArray exponential(Keywords keywords) {
    Keywords.check("exponential", keywords, "scale", "size");
    return NpRandomCalls.exponential(
        "exponential",
        nextKey(),
        keywords.get("exponential", "scale", Object.class),
        keywords.get("exponential", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   * The keywords are {@code size}.
   */
  public INDArray exponential(INDArray scale, Keywords keywords) {
    Keywords.check("exponential", keywords, "size");
    return NpRandomCalls.exponential(
        "exponential",
        nextKey(),
        Bridge.required("exponential", scale),
        keywords.get("exponential", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   * The keywords are {@code size}.
   */
  public INDArray exponential(Number scale, Keywords keywords) {
    Keywords.check("exponential", keywords, "size");
    return NpRandomCalls.exponential(
        "exponential",
        nextKey(),
        Bridge.required("exponential", scale),
        keywords.get("exponential", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   */
  public INDArray exponential(INDArray scale, long... size) {
    return NpRandomCalls.exponential(
        "exponential",
        nextKey(),
        Bridge.required("exponential", scale),
        Bridge.required("exponential", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of exponential numbers with the mean {@code scale}, by default 1.
   */
  public INDArray exponential(Number scale, long... size) {
    return NpRandomCalls.exponential(
        "exponential",
        nextKey(),
        Bridge.required("exponential", scale),
        Bridge.required("exponential", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(INDArray shape) {
    return NpRandomCalls.gamma("gamma", nextKey(), shape, null, null);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code scale}, {@code size}.
   */
  public INDArray gamma(INDArray shape, Keywords keywords) {
    Keywords.check("gamma", keywords, "scale", "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        keywords.get("gamma", "scale", Object.class),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(Number shape) {
    return NpRandomCalls.gamma("gamma", nextKey(), shape, null, null);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code scale}, {@code size}.
   */
  public INDArray gamma(Number shape, Keywords keywords) {
    Keywords.check("gamma", keywords, "scale", "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        keywords.get("gamma", "scale", Object.class),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code size}.
   */
  public INDArray gamma(INDArray shape, INDArray scale, Keywords keywords) {
    Keywords.check("gamma", keywords, "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code size}.
   */
  public INDArray gamma(INDArray shape, Number scale, Keywords keywords) {
    Keywords.check("gamma", keywords, "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code size}.
   */
  public INDArray gamma(Number shape, INDArray scale, Keywords keywords) {
    Keywords.check("gamma", keywords, "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1. The keywords are {@code size}.
   */
  public INDArray gamma(Number shape, Number scale, Keywords keywords) {
    Keywords.check("gamma", keywords, "size");
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        keywords.get("gamma", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(INDArray shape, INDArray scale, long... size) {
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        Bridge.required("gamma", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(INDArray shape, Number scale, long... size) {
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        Bridge.required("gamma", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(Number shape, INDArray scale, long... size) {
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        Bridge.required("gamma", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of gamma numbers with the mean {@code shape * scale}. By default
   * {@code scale} is 1.
   */
  public INDArray gamma(Number shape, Number scale, long... size) {
    return NpRandomCalls.gamma(
        "gamma",
        nextKey(),
        shape,
        Bridge.required("gamma", scale),
        Bridge.required("gamma", size).length == 0 ? null : size);
  }

  /**
   * Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. The keywords are
   * {@code size}.
   */
  public INDArray beta(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("beta", keywords, "size");
    return NpRandomCalls.beta("beta", nextKey(), a, b, keywords.get("beta", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. The keywords are
   * {@code size}.
   */
  public INDArray beta(INDArray a, Number b, Keywords keywords) {
    Keywords.check("beta", keywords, "size");
    return NpRandomCalls.beta("beta", nextKey(), a, b, keywords.get("beta", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. The keywords are
   * {@code size}.
   */
  public INDArray beta(Number a, INDArray b, Keywords keywords) {
    Keywords.check("beta", keywords, "size");
    return NpRandomCalls.beta("beta", nextKey(), a, b, keywords.get("beta", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. The keywords are
   * {@code size}.
   */
  public INDArray beta(Number a, Number b, Keywords keywords) {
    Keywords.check("beta", keywords, "size");
    return NpRandomCalls.beta("beta", nextKey(), a, b, keywords.get("beta", "size", long[].class));
  }

  /** Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. */
  public INDArray beta(INDArray a, INDArray b, long... size) {
    return NpRandomCalls.beta(
        "beta", nextKey(), a, b, Bridge.required("beta", size).length == 0 ? null : size);
  }

  /** Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. */
  public INDArray beta(INDArray a, Number b, long... size) {
    return NpRandomCalls.beta(
        "beta", nextKey(), a, b, Bridge.required("beta", size).length == 0 ? null : size);
  }

  /** Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. */
  public INDArray beta(Number a, INDArray b, long... size) {
    return NpRandomCalls.beta(
        "beta", nextKey(), a, b, Bridge.required("beta", size).length == 0 ? null : size);
  }

  /** Returns a new DOUBLE array of beta numbers with the mean {@code a / (a + b)}. */
  public INDArray beta(Number a, Number b, long... size) {
    return NpRandomCalls.beta(
        "beta", nextKey(), a, b, Bridge.required("beta", size).length == 0 ? null : size);
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials. The keywords are {@code size}.
   */
  public INDArray binomial(INDArray n, INDArray p, Keywords keywords) {
    Keywords.check("binomial", keywords, "size");
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, keywords.get("binomial", "size", long[].class));
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials. The keywords are {@code size}.
   */
  public INDArray binomial(INDArray n, Number p, Keywords keywords) {
    Keywords.check("binomial", keywords, "size");
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, keywords.get("binomial", "size", long[].class));
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials. The keywords are {@code size}.
   */
  public INDArray binomial(Number n, INDArray p, Keywords keywords) {
    Keywords.check("binomial", keywords, "size");
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, keywords.get("binomial", "size", long[].class));
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials. The keywords are {@code size}.
   */
  public INDArray binomial(Number n, Number p, Keywords keywords) {
    Keywords.check("binomial", keywords, "size");
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, keywords.get("binomial", "size", long[].class));
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials.
   */
  public INDArray binomial(INDArray n, INDArray p, long... size) {
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, Bridge.required("binomial", size).length == 0 ? null : size);
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials.
   */
  public INDArray binomial(INDArray n, Number p, long... size) {
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, Bridge.required("binomial", size).length == 0 ? null : size);
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials.
   */
  public INDArray binomial(Number n, INDArray p, long... size) {
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, Bridge.required("binomial", size).length == 0 ? null : size);
  }

  /**
   * Returns a new LONG array of the successes in {@code n} trials, each with the probability {@code
   * p}. Unlike NumPy, it takes at most 2147483647 trials.
   */
  public INDArray binomial(Number n, Number p, long... size) {
    return NpRandomCalls.binomial(
        "binomial", nextKey(), n, p, Bridge.required("binomial", size).length == 0 ? null : size);
  }

  /** Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. */
  public INDArray poisson() {
    return NpRandomCalls.poisson("poisson", nextKey(), null, null);
  }

  /**
   * Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. The
   * keywords are {@code lam}, {@code size}.
   */
  public INDArray poisson(Keywords keywords) {
    Keywords.check("poisson", keywords, "lam", "size");
    return NpRandomCalls.poisson(
        "poisson",
        nextKey(),
        keywords.get("poisson", "lam", Object.class),
        keywords.get("poisson", "size", long[].class));
  }

  /**
   * Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. The
   * keywords are {@code size}.
   */
  public INDArray poisson(INDArray lam, Keywords keywords) {
    Keywords.check("poisson", keywords, "size");
    return NpRandomCalls.poisson(
        "poisson",
        nextKey(),
        Bridge.required("poisson", lam),
        keywords.get("poisson", "size", long[].class));
  }

  /**
   * Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. The
   * keywords are {@code size}.
   */
  public INDArray poisson(Number lam, Keywords keywords) {
    Keywords.check("poisson", keywords, "size");
    return NpRandomCalls.poisson(
        "poisson",
        nextKey(),
        Bridge.required("poisson", lam),
        keywords.get("poisson", "size", long[].class));
  }

  /** Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. */
  public INDArray poisson(INDArray lam, long... size) {
    return NpRandomCalls.poisson(
        "poisson",
        nextKey(),
        Bridge.required("poisson", lam),
        Bridge.required("poisson", size).length == 0 ? null : size);
  }

  /** Returns a new LONG array of Poisson counts with the mean {@code lam}, by default 1. */
  public INDArray poisson(Number lam, long... size) {
    return NpRandomCalls.poisson(
        "poisson",
        nextKey(),
        Bridge.required("poisson", lam),
        Bridge.required("poisson", size).length == 0 ? null : size);
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * size}, {@code replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code
   * 0}).
   */
  public INDArray choice(INDArray a, Keywords keywords) {
    Keywords.check("choice", keywords, "size", "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        keywords.get("choice", "size", long[].class),
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * size}, {@code replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code
   * 0}).
   */
  public INDArray choice(Number a, Keywords keywords) {
    Keywords.check("choice", keywords, "size", "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        keywords.get("choice", "size", long[].class),
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. Here {@code replace} is
   * {@code true}, {@code axis} is {@code 0}.
   */
  public INDArray choice(INDArray a, long... size) {
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        Bridge.required("choice", size).length == 0 ? null : size,
        null,
        null,
        null);
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code 0}).
   */
  public INDArray choice(INDArray a, long[] size, Keywords keywords) {
    Keywords.check("choice", keywords, "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        Bridge.required("choice", size),
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code 0}).
   */
  public INDArray choice(INDArray a, long size, Keywords keywords) {
    Keywords.check("choice", keywords, "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        new long[] {size},
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. Here {@code replace} is
   * {@code true}, {@code axis} is {@code 0}.
   */
  public INDArray choice(Number a, long... size) {
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        Bridge.required("choice", size).length == 0 ? null : size,
        null,
        null,
        null);
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code 0}).
   */
  public INDArray choice(Number a, long[] size, Keywords keywords) {
    Keywords.check("choice", keywords, "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        Bridge.required("choice", size),
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of slices of {@code a} along {@code axis}, or of integers below the number
   * {@code a}, drawn with the probabilities {@code p} or else equal ones. The keywords are {@code
   * replace} (by default {@code true}), {@code p}, {@code axis} (by default {@code 0}).
   */
  public INDArray choice(Number a, long size, Keywords keywords) {
    Keywords.check("choice", keywords, "replace", "p", "axis");
    return NpRandomCalls.choice(
        "choice",
        nextKey(),
        a,
        new long[] {size},
        keywords.get("choice", "replace", Boolean.class),
        keywords.get("choice", "p", INDArray.class),
        keywords.get("choice", "axis", Integer.class));
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order. Here {@code axis} is {@code 0}.
   */
  public INDArray permutation(INDArray x) {
    return NpRandomCalls.permutation("permutation", nextKey(), x, null);
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order. The keywords are {@code axis} (by default {@code 0}).
   */
  public INDArray permutation(INDArray x, Keywords keywords) {
    Keywords.check("permutation", keywords, "axis");
    return NpRandomCalls.permutation(
        "permutation", nextKey(), x, keywords.get("permutation", "axis", Integer.class));
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order. Here {@code axis} is {@code 0}.
   */
  public INDArray permutation(Number x) {
    return NpRandomCalls.permutation("permutation", nextKey(), x, null);
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order. The keywords are {@code axis} (by default {@code 0}).
   */
  public INDArray permutation(Number x, Keywords keywords) {
    Keywords.check("permutation", keywords, "axis");
    return NpRandomCalls.permutation(
        "permutation", nextKey(), x, keywords.get("permutation", "axis", Integer.class));
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order.
   */
  public INDArray permutation(INDArray x, int axis) {
    return NpRandomCalls.permutation("permutation", nextKey(), x, axis);
  }

  /**
   * Returns a new array of the slices of {@code x} along {@code axis}, or of the integers below the
   * number {@code x}, in a random order.
   */
  public INDArray permutation(Number x, int axis) {
    return NpRandomCalls.permutation("permutation", nextKey(), x, axis);
  }

  /**
   * Overwrites {@code x} with its slices along {@code axis} in a random order. Here {@code axis} is
   * {@code 0}.
   */
  public void shuffle(INDArray x) {
    NpRandomCalls.shuffle("shuffle", nextKey(), x, null);
  }

  /**
   * Overwrites {@code x} with its slices along {@code axis} in a random order. The keywords are
   * {@code axis} (by default {@code 0}).
   */
  public void shuffle(INDArray x, Keywords keywords) {
    Keywords.check("shuffle", keywords, "axis");
    NpRandomCalls.shuffle("shuffle", nextKey(), x, keywords.get("shuffle", "axis", Integer.class));
  }

  /** Overwrites {@code x} with its slices along {@code axis} in a random order. */
  public void shuffle(INDArray x, int axis) {
    NpRandomCalls.shuffle("shuffle", nextKey(), x, axis);
  }

  /**
   * Returns a new DOUBLE array of normal vectors along a last axis, with the given {@code mean} and
   * covariance. Unlike NumPy, which warns, it refuses a {@code cov} that is not symmetric and
   * positive semidefinite. The keywords are {@code size}.
   */
  public INDArray multivariateNormal(INDArray mean, INDArray cov, Keywords keywords) {
    Keywords.check("multivariateNormal", keywords, "size");
    return NpRandomCalls.multivariateNormal(
        "multivariateNormal",
        nextKey(),
        mean,
        cov,
        keywords.get("multivariateNormal", "size", long[].class));
  }

  /**
   * Returns a new DOUBLE array of normal vectors along a last axis, with the given {@code mean} and
   * covariance. Unlike NumPy, which warns, it refuses a {@code cov} that is not symmetric and
   * positive semidefinite.
   */
  public INDArray multivariateNormal(INDArray mean, INDArray cov, long... size) {
    return NpRandomCalls.multivariateNormal(
        "multivariateNormal",
        nextKey(),
        mean,
        cov,
        Bridge.required("multivariateNormal", size).length == 0 ? null : size);
  }
}
