// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpSignalsCalls;

/**
 * Filters, interpolation and polynomials. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpSignals extends NpSets permits NpProducts {
  NpSignals() {}

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. Here {@code mode} is {@code "full"}.
   */
  public static INDArray convolve(INDArray a, INDArray v) {
    var result = NpSignalsCalls.convolve(
        "convolve", Crossing.either("convolve", a), Crossing.either("convolve", v), null);
    return result.values();
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. The keywords are {@code mode} (by default {@code "full"}).
   */
  public static INDArray convolve(INDArray a, INDArray v, Keywords keywords) {
    Keywords.check("convolve", keywords, "mode");
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        keywords.get("convolve", "mode", String.class));
    return result.values();
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. Here {@code mode} is {@code "full"}.
   */
  public static ComplexArray convolve(INDArray a, ComplexArray v) {
    var result = NpSignalsCalls.convolve(
        "convolve", Crossing.either("convolve", a), Crossing.either("convolve", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. The keywords are {@code mode} (by default {@code "full"}).
   */
  public static ComplexArray convolve(INDArray a, ComplexArray v, Keywords keywords) {
    Keywords.check("convolve", keywords, "mode");
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        keywords.get("convolve", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. Here {@code mode} is {@code "full"}.
   */
  public static ComplexArray convolve(ComplexArray a, INDArray v) {
    var result = NpSignalsCalls.convolve(
        "convolve", Crossing.either("convolve", a), Crossing.either("convolve", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. The keywords are {@code mode} (by default {@code "full"}).
   */
  public static ComplexArray convolve(ComplexArray a, INDArray v, Keywords keywords) {
    Keywords.check("convolve", keywords, "mode");
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        keywords.get("convolve", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. Here {@code mode} is {@code "full"}.
   */
  public static ComplexArray convolve(ComplexArray a, ComplexArray v) {
    var result = NpSignalsCalls.convolve(
        "convolve", Crossing.either("convolve", a), Crossing.either("convolve", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps. The keywords are {@code mode} (by default {@code "full"}).
   */
  public static ComplexArray convolve(ComplexArray a, ComplexArray v, Keywords keywords) {
    Keywords.check("convolve", keywords, "mode");
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        keywords.get("convolve", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps.
   */
  public static INDArray convolve(INDArray a, INDArray v, String mode) {
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        Bridge.required("convolve", mode));
    return result.values();
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps.
   */
  public static ComplexArray convolve(INDArray a, ComplexArray v, String mode) {
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        Bridge.required("convolve", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps.
   */
  public static ComplexArray convolve(ComplexArray a, INDArray v, String mode) {
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        Bridge.required("convolve", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the convolution of two vectors. {@code mode} is {@code "full"} for
   * every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for whole
   * overlaps.
   */
  public static ComplexArray convolve(ComplexArray a, ComplexArray v, String mode) {
    var result = NpSignalsCalls.convolve(
        "convolve",
        Crossing.either("convolve", a),
        Crossing.either("convolve", v),
        Bridge.required("convolve", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. Here {@code mode} is {@code "valid"}.
   */
  public static INDArray correlate(INDArray a, INDArray v) {
    var result = NpSignalsCalls.correlate(
        "correlate", Crossing.either("correlate", a), Crossing.either("correlate", v), null);
    return result.values();
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. The keywords are {@code mode} (by default {@code "valid"}).
   */
  public static INDArray correlate(INDArray a, INDArray v, Keywords keywords) {
    Keywords.check("correlate", keywords, "mode");
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        keywords.get("correlate", "mode", String.class));
    return result.values();
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. Here {@code mode} is {@code "valid"}.
   */
  public static ComplexArray correlate(INDArray a, ComplexArray v) {
    var result = NpSignalsCalls.correlate(
        "correlate", Crossing.either("correlate", a), Crossing.either("correlate", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. The keywords are {@code mode} (by default {@code "valid"}).
   */
  public static ComplexArray correlate(INDArray a, ComplexArray v, Keywords keywords) {
    Keywords.check("correlate", keywords, "mode");
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        keywords.get("correlate", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. Here {@code mode} is {@code "valid"}.
   */
  public static ComplexArray correlate(ComplexArray a, INDArray v) {
    var result = NpSignalsCalls.correlate(
        "correlate", Crossing.either("correlate", a), Crossing.either("correlate", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. The keywords are {@code mode} (by default {@code "valid"}).
   */
  public static ComplexArray correlate(ComplexArray a, INDArray v, Keywords keywords) {
    Keywords.check("correlate", keywords, "mode");
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        keywords.get("correlate", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. Here {@code mode} is {@code "valid"}.
   */
  public static ComplexArray correlate(ComplexArray a, ComplexArray v) {
    var result = NpSignalsCalls.correlate(
        "correlate", Crossing.either("correlate", a), Crossing.either("correlate", v), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps. The keywords are {@code mode} (by default {@code "valid"}).
   */
  public static ComplexArray correlate(ComplexArray a, ComplexArray v, Keywords keywords) {
    Keywords.check("correlate", keywords, "mode");
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        keywords.get("correlate", "mode", String.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps.
   */
  public static INDArray correlate(INDArray a, INDArray v, String mode) {
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        Bridge.required("correlate", mode));
    return result.values();
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps.
   */
  public static ComplexArray correlate(INDArray a, ComplexArray v, String mode) {
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        Bridge.required("correlate", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps.
   */
  public static ComplexArray correlate(ComplexArray a, INDArray v, String mode) {
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        Bridge.required("correlate", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new vector of the sums of {@code a[n + k] * conj(v[n])}. {@code mode} is {@code
   * "full"} for every overlap, {@code "same"} for the length of the longer, or {@code "valid"} for
   * whole overlaps.
   */
  public static ComplexArray correlate(ComplexArray a, ComplexArray v, String mode) {
    var result = NpSignalsCalls.correlate(
        "correlate",
        Crossing.either("correlate", a),
        Crossing.either("correlate", v),
        Bridge.required("correlate", mode));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(INDArray x, INDArray xp, INDArray fp) {
    return NpSignalsCalls.interp("interp", x, xp, fp, null, null, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code left},
   * {@code right}, {@code period}.
   */
  public static INDArray interp(INDArray x, INDArray xp, INDArray fp, Keywords keywords) {
    Keywords.check("interp", keywords, "left", "right", "period");
    return NpSignalsCalls.interp(
        "interp",
        x,
        xp,
        fp,
        keywords.get("interp", "left", Double.class),
        keywords.get("interp", "right", Double.class),
        keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(Number x, INDArray xp, INDArray fp) {
    return NpSignalsCalls.interp("interp", x, xp, fp, null, null, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code left},
   * {@code right}, {@code period}.
   */
  public static INDArray interp(Number x, INDArray xp, INDArray fp, Keywords keywords) {
    Keywords.check("interp", keywords, "left", "right", "period");
    return NpSignalsCalls.interp(
        "interp",
        x,
        xp,
        fp,
        keywords.get("interp", "left", Double.class),
        keywords.get("interp", "right", Double.class),
        keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(INDArray x, INDArray xp, INDArray fp, double left) {
    return NpSignalsCalls.interp("interp", x, xp, fp, left, null, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code right},
   * {@code period}.
   */
  public static INDArray interp(
      INDArray x, INDArray xp, INDArray fp, double left, Keywords keywords) {
    Keywords.check("interp", keywords, "right", "period");
    return NpSignalsCalls.interp(
        "interp",
        x,
        xp,
        fp,
        left,
        keywords.get("interp", "right", Double.class),
        keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(Number x, INDArray xp, INDArray fp, double left) {
    return NpSignalsCalls.interp("interp", x, xp, fp, left, null, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code right},
   * {@code period}.
   */
  public static INDArray interp(
      Number x, INDArray xp, INDArray fp, double left, Keywords keywords) {
    Keywords.check("interp", keywords, "right", "period");
    return NpSignalsCalls.interp(
        "interp",
        x,
        xp,
        fp,
        left,
        keywords.get("interp", "right", Double.class),
        keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(INDArray x, INDArray xp, INDArray fp, double left, double right) {
    return NpSignalsCalls.interp("interp", x, xp, fp, left, right, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code period}.
   */
  public static INDArray interp(
      INDArray x, INDArray xp, INDArray fp, double left, double right, Keywords keywords) {
    Keywords.check("interp", keywords, "period");
    return NpSignalsCalls.interp(
        "interp", x, xp, fp, left, right, keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}.
   */
  public static INDArray interp(Number x, INDArray xp, INDArray fp, double left, double right) {
    return NpSignalsCalls.interp("interp", x, xp, fp, left, right, null);
  }

  /**
   * Returns a new DOUBLE array of the broken line through the points {@code (xp, fp)}, at {@code
   * x}. {@code xp} must ascend, unless there is a {@code period}. Outside it the result is {@code
   * left} or {@code right}, by default the nearest {@code fp}. The keywords are {@code period}.
   */
  public static INDArray interp(
      Number x, INDArray xp, INDArray fp, double left, double right, Keywords keywords) {
    Keywords.check("interp", keywords, "period");
    return NpSignalsCalls.interp(
        "interp", x, xp, fp, left, right, keywords.get("interp", "period", Double.class));
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. Here {@code edgeOrder} is
   * {@code 1}.
   */
  public static INDArray gradient(INDArray f) {
    return NpSignalsCalls.gradient("gradient", f, null, null, null);
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. The keywords are {@code
   * spacing}, {@code axis}, {@code edgeOrder} (by default {@code 1}).
   */
  public static INDArray gradient(INDArray f, Keywords keywords) {
    Keywords.check("gradient", keywords, "spacing", "axis", "edgeOrder");
    return NpSignalsCalls.gradient(
        "gradient",
        f,
        keywords.get("gradient", "spacing", Object.class),
        keywords.get("gradient", "axis", Integer.class),
        keywords.get("gradient", "edgeOrder", Integer.class));
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. Here {@code edgeOrder} is
   * {@code 1}.
   */
  public static INDArray gradient(INDArray f, INDArray spacing) {
    return NpSignalsCalls.gradient("gradient", f, Bridge.required("gradient", spacing), null, null);
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. The keywords are {@code axis},
   * {@code edgeOrder} (by default {@code 1}).
   */
  public static INDArray gradient(INDArray f, INDArray spacing, Keywords keywords) {
    Keywords.check("gradient", keywords, "axis", "edgeOrder");
    return NpSignalsCalls.gradient(
        "gradient",
        f,
        Bridge.required("gradient", spacing),
        keywords.get("gradient", "axis", Integer.class),
        keywords.get("gradient", "edgeOrder", Integer.class));
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. Here {@code edgeOrder} is
   * {@code 1}.
   */
  public static INDArray gradient(INDArray f, Number spacing) {
    return NpSignalsCalls.gradient("gradient", f, Bridge.required("gradient", spacing), null, null);
  }

  /**
   * Returns a new array of the derivative by central differences. {@code spacing} is the distance
   * between samples, by default 1, or their coordinates. Unlike NumPy, it gives one axis's
   * derivative in a call, so an array of several needs {@code axis}. The keywords are {@code axis},
   * {@code edgeOrder} (by default {@code 1}).
   */
  public static INDArray gradient(INDArray f, Number spacing, Keywords keywords) {
    Keywords.check("gradient", keywords, "axis", "edgeOrder");
    return NpSignalsCalls.gradient(
        "gradient",
        f,
        Bridge.required("gradient", spacing),
        keywords.get("gradient", "axis", Integer.class),
        keywords.get("gradient", "edgeOrder", Integer.class));
  }

  /**
   * Returns a new array of the integral along {@code axis} by the trapezoid rule, of samples at
   * {@code x} or else {@code dx} apart. Unlike NumPy, it does not let the sum of two integer or
   * BOOL samples wrap. Here {@code dx} is {@code 1.0}, {@code axis} is {@code -1}.
   */
  public static INDArray trapezoid(INDArray y) {
    return NpSignalsCalls.trapezoid("trapezoid", y, null, null, null);
  }

  /**
   * Returns a new array of the integral along {@code axis} by the trapezoid rule, of samples at
   * {@code x} or else {@code dx} apart. Unlike NumPy, it does not let the sum of two integer or
   * BOOL samples wrap. The keywords are {@code x}, {@code dx} (by default {@code 1.0}), {@code
   * axis} (by default {@code -1}).
   */
  public static INDArray trapezoid(INDArray y, Keywords keywords) {
    Keywords.check("trapezoid", keywords, "x", "dx", "axis");
    return NpSignalsCalls.trapezoid(
        "trapezoid",
        y,
        keywords.get("trapezoid", "x", INDArray.class),
        keywords.get("trapezoid", "dx", Double.class),
        keywords.get("trapezoid", "axis", Integer.class));
  }

  /**
   * Returns a new array of the integral along {@code axis} by the trapezoid rule, of samples at
   * {@code x} or else {@code dx} apart. Unlike NumPy, it does not let the sum of two integer or
   * BOOL samples wrap. Here {@code dx} is {@code 1.0}, {@code axis} is {@code -1}.
   */
  public static INDArray trapezoid(INDArray y, INDArray x) {
    return NpSignalsCalls.trapezoid("trapezoid", y, Bridge.required("trapezoid", x), null, null);
  }

  /**
   * Returns a new array of the integral along {@code axis} by the trapezoid rule, of samples at
   * {@code x} or else {@code dx} apart. Unlike NumPy, it does not let the sum of two integer or
   * BOOL samples wrap. The keywords are {@code dx} (by default {@code 1.0}), {@code axis} (by
   * default {@code -1}).
   */
  public static INDArray trapezoid(INDArray y, INDArray x, Keywords keywords) {
    Keywords.check("trapezoid", keywords, "dx", "axis");
    return NpSignalsCalls.trapezoid(
        "trapezoid",
        y,
        Bridge.required("trapezoid", x),
        keywords.get("trapezoid", "dx", Double.class),
        keywords.get("trapezoid", "axis", Integer.class));
  }

  /**
   * Returns a new DOUBLE array of the least-squares polynomial of degree {@code deg} for each
   * column of {@code y}, the highest power first. {@code w} weighs the residuals before they are
   * squared. Unlike NumPy, it refuses NaN and infinities in {@code y} too, and has neither {@code
   * full} nor {@code cov}.
   */
  public static INDArray polyfit(INDArray x, INDArray y, long deg) {
    return NpSignalsCalls.polyfit("polyfit", x, y, deg, null, null);
  }

  /**
   * Returns a new DOUBLE array of the least-squares polynomial of degree {@code deg} for each
   * column of {@code y}, the highest power first. {@code w} weighs the residuals before they are
   * squared. Unlike NumPy, it refuses NaN and infinities in {@code y} too, and has neither {@code
   * full} nor {@code cov}. The keywords are {@code rcond}, {@code w}.
   */
  public static INDArray polyfit(INDArray x, INDArray y, long deg, Keywords keywords) {
    Keywords.check("polyfit", keywords, "rcond", "w");
    return NpSignalsCalls.polyfit(
        "polyfit",
        x,
        y,
        deg,
        keywords.get("polyfit", "rcond", Double.class),
        keywords.get("polyfit", "w", INDArray.class));
  }

  /**
   * Returns a new array of the polynomial with the coefficients {@code p}, the highest power first,
   * at {@code x}.
   */
  public static INDArray polyval(INDArray p, INDArray x) {
    return NpSignalsCalls.polyval("polyval", p, x);
  }

  /**
   * Returns a new array of the polynomial with the coefficients {@code p}, the highest power first,
   * at {@code x}.
   */
  public static INDArray polyval(INDArray p, Number x) {
    return NpSignalsCalls.polyval("polyval", p, x);
  }
}
