// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpFftCalls;

/**
 * Discrete Fourier transforms: the functions of {@code Np.fft}. Their {@code norm} says which
 * direction divides by the length: {@code "backward"}, {@code "forward"}, or {@code "ortho"} for
 * both by its root.
 */
public final class Fft {
  Fft() {}

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(INDArray a) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code n}, {@code axis} (by default {@code -1}),
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft(INDArray a, Keywords keywords) {
    Keywords.check("fft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.fft(
        "fft",
        Crossing.either("fft", a),
        keywords.get("fft", "n", Long.class),
        keywords.get("fft", "axis", Integer.class),
        keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(ComplexArray a) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code n}, {@code axis} (by default {@code -1}),
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft(ComplexArray a, Keywords keywords) {
    Keywords.check("fft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.fft(
        "fft",
        Crossing.either("fft", a),
        keywords.get("fft", "n", Long.class),
        keywords.get("fft", "axis", Integer.class),
        keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(INDArray a, long n) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code axis} (by default {@code -1}), {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray fft(INDArray a, long n, Keywords keywords) {
    Keywords.check("fft", keywords, "axis", "norm");
    var result = NpFftCalls.fft(
        "fft",
        Crossing.either("fft", a),
        n,
        keywords.get("fft", "axis", Integer.class),
        keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(ComplexArray a, long n) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code axis} (by default {@code -1}), {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray fft(ComplexArray a, long n, Keywords keywords) {
    Keywords.check("fft", keywords, "axis", "norm");
    var result = NpFftCalls.fft(
        "fft",
        Crossing.either("fft", a),
        n,
        keywords.get("fft", "axis", Integer.class),
        keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(INDArray a, long n, int axis) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("fft", keywords, "norm");
    var result = NpFftCalls.fft(
        "fft", Crossing.either("fft", a), n, axis, keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fft(ComplexArray a, long n, int axis) {
    var result = NpFftCalls.fft("fft", Crossing.either("fft", a), n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft(ComplexArray a, long n, int axis, Keywords keywords) {
    Keywords.check("fft", keywords, "norm");
    var result = NpFftCalls.fft(
        "fft", Crossing.either("fft", a), n, axis, keywords.get("fft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points.
   */
  public ComplexArray fft(INDArray a, long n, int axis, String norm) {
    var result = NpFftCalls.fft(
        "fft", Crossing.either("fft", a), n, axis, Bridge.required("fft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axis}. The input is first cut or padded with
   * zeros to {@code n} points.
   */
  public ComplexArray fft(ComplexArray a, long n, int axis, String norm) {
    var result = NpFftCalls.fft(
        "fft", Crossing.either("fft", a), n, axis, Bridge.required("fft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(INDArray a) {
    var result = NpFftCalls.fft2("fft2", Crossing.either("fft2", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code s}, {@code
   * axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft2(INDArray a, Keywords keywords) {
    Keywords.check("fft2", keywords, "s", "axes", "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        keywords.get("fft2", "s", long[].class),
        keywords.get("fft2", "axes", int[].class),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(ComplexArray a) {
    var result = NpFftCalls.fft2("fft2", Crossing.either("fft2", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code s}, {@code
   * axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fft2(ComplexArray a, Keywords keywords) {
    Keywords.check("fft2", keywords, "s", "axes", "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        keywords.get("fft2", "s", long[].class),
        keywords.get("fft2", "axes", int[].class),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(INDArray a, long[] s) {
    var result = NpFftCalls.fft2(
        "fft2", Crossing.either("fft2", a), Bridge.required("fft2", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code axes}, {@code
   * norm} (by default {@code "backward"}).
   */
  public ComplexArray fft2(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("fft2", keywords, "axes", "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        keywords.get("fft2", "axes", int[].class),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(ComplexArray a, long[] s) {
    var result = NpFftCalls.fft2(
        "fft2", Crossing.either("fft2", a), Bridge.required("fft2", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code axes}, {@code
   * norm} (by default {@code "backward"}).
   */
  public ComplexArray fft2(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("fft2", keywords, "axes", "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        keywords.get("fft2", "axes", int[].class),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by
   * default {@code "backward"}).
   */
  public ComplexArray fft2(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("fft2", keywords, "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by
   * default {@code "backward"}).
   */
  public ComplexArray fft2(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("fft2", keywords, "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        new int[] {axes},
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray fft2(ComplexArray a, long[] s, int[] axes) {
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by
   * default {@code "backward"}).
   */
  public ComplexArray fft2(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("fft2", keywords, "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by
   * default {@code "backward"}).
   */
  public ComplexArray fft2(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("fft2", keywords, "norm");
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        new int[] {axes},
        keywords.get("fft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}.
   */
  public ComplexArray fft2(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        Bridge.required("fft2", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default the last two. The input is
   * first cut or padded with zeros to the lengths {@code s}.
   */
  public ComplexArray fft2(ComplexArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.fft2(
        "fft2",
        Crossing.either("fft2", a),
        Bridge.required("fft2", s),
        Bridge.required("fft2", axes),
        Bridge.required("fft2", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(INDArray a) {
    var result = NpFftCalls.fftn("fftn", Crossing.either("fftn", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(INDArray a, Keywords keywords) {
    Keywords.check("fftn", keywords, "s", "axes", "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        keywords.get("fftn", "s", long[].class),
        keywords.get("fftn", "axes", int[].class),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(ComplexArray a) {
    var result = NpFftCalls.fftn("fftn", Crossing.either("fftn", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(ComplexArray a, Keywords keywords) {
    Keywords.check("fftn", keywords, "s", "axes", "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        keywords.get("fftn", "s", long[].class),
        keywords.get("fftn", "axes", int[].class),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(INDArray a, long[] s) {
    var result = NpFftCalls.fftn(
        "fftn", Crossing.either("fftn", a), Bridge.required("fftn", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("fftn", keywords, "axes", "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        keywords.get("fftn", "axes", int[].class),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(ComplexArray a, long[] s) {
    var result = NpFftCalls.fftn(
        "fftn", Crossing.either("fftn", a), Bridge.required("fftn", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("fftn", keywords, "axes", "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        keywords.get("fftn", "axes", int[].class),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("fftn", keywords, "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("fftn", keywords, "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        new int[] {axes},
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray fftn(ComplexArray a, long[] s, int[] axes) {
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("fftn", keywords, "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray fftn(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("fftn", keywords, "norm");
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        new int[] {axes},
        keywords.get("fftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all.
   */
  public ComplexArray fftn(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        Bridge.required("fftn", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform along {@code axes}, by default all. The input is first cut
   * or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform no axis at
   * all.
   */
  public ComplexArray fftn(ComplexArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.fftn(
        "fftn",
        Crossing.either("fftn", a),
        Bridge.required("fftn", s),
        Bridge.required("fftn", axes),
        Bridge.required("fftn", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft(INDArray a) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code n}, {@code axis} (by default
   * {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft(INDArray a, Keywords keywords) {
    Keywords.check("ifft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.ifft(
        "ifft",
        Crossing.either("ifft", a),
        keywords.get("ifft", "n", Long.class),
        keywords.get("ifft", "axis", Integer.class),
        keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft(ComplexArray a) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code n}, {@code axis} (by default
   * {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft(ComplexArray a, Keywords keywords) {
    Keywords.check("ifft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.ifft(
        "ifft",
        Crossing.either("ifft", a),
        keywords.get("ifft", "n", Long.class),
        keywords.get("ifft", "axis", Integer.class),
        keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft(INDArray a, long n) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code axis} (by default {@code -1}),
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft(INDArray a, long n, Keywords keywords) {
    Keywords.check("ifft", keywords, "axis", "norm");
    var result = NpFftCalls.ifft(
        "ifft",
        Crossing.either("ifft", a),
        n,
        keywords.get("ifft", "axis", Integer.class),
        keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code axis} is {@code -1}, {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft(ComplexArray a, long n) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code axis} (by default {@code -1}),
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft(ComplexArray a, long n, Keywords keywords) {
    Keywords.check("ifft", keywords, "axis", "norm");
    var result = NpFftCalls.ifft(
        "ifft",
        Crossing.either("ifft", a),
        n,
        keywords.get("ifft", "axis", Integer.class),
        keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifft(INDArray a, long n, int axis) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray ifft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("ifft", keywords, "norm");
    var result = NpFftCalls.ifft(
        "ifft", Crossing.either("ifft", a), n, axis, keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifft(ComplexArray a, long n, int axis) {
    var result = NpFftCalls.ifft("ifft", Crossing.either("ifft", a), n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points. The keywords are {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray ifft(ComplexArray a, long n, int axis, Keywords keywords) {
    Keywords.check("ifft", keywords, "norm");
    var result = NpFftCalls.ifft(
        "ifft", Crossing.either("ifft", a), n, axis, keywords.get("ifft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points.
   */
  public ComplexArray ifft(INDArray a, long n, int axis, String norm) {
    var result = NpFftCalls.ifft(
        "ifft", Crossing.either("ifft", a), n, axis, Bridge.required("ifft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axis}. The input is first cut or
   * padded with zeros to {@code n} points.
   */
  public ComplexArray ifft(ComplexArray a, long n, int axis, String norm) {
    var result = NpFftCalls.ifft(
        "ifft", Crossing.either("ifft", a), n, axis, Bridge.required("ifft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(INDArray a) {
    var result = NpFftCalls.ifft2("ifft2", Crossing.either("ifft2", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code s},
   * {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft2(INDArray a, Keywords keywords) {
    Keywords.check("ifft2", keywords, "s", "axes", "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        keywords.get("ifft2", "s", long[].class),
        keywords.get("ifft2", "axes", int[].class),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(ComplexArray a) {
    var result = NpFftCalls.ifft2("ifft2", Crossing.either("ifft2", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code s},
   * {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft2(ComplexArray a, Keywords keywords) {
    Keywords.check("ifft2", keywords, "s", "axes", "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        keywords.get("ifft2", "s", long[].class),
        keywords.get("ifft2", "axes", int[].class),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(INDArray a, long[] s) {
    var result = NpFftCalls.ifft2(
        "ifft2", Crossing.either("ifft2", a), Bridge.required("ifft2", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code
   * axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft2(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("ifft2", keywords, "axes", "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        keywords.get("ifft2", "axes", int[].class),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(ComplexArray a, long[] s) {
    var result = NpFftCalls.ifft2(
        "ifft2", Crossing.either("ifft2", a), Bridge.required("ifft2", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code
   * axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifft2(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("ifft2", keywords, "axes", "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        keywords.get("ifft2", "axes", int[].class),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray ifft2(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("ifft2", keywords, "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray ifft2(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("ifft2", keywords, "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        new int[] {axes},
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code
   * "backward"}.
   */
  public ComplexArray ifft2(ComplexArray a, long[] s, int[] axes) {
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray ifft2(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("ifft2", keywords, "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray ifft2(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("ifft2", keywords, "norm");
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        new int[] {axes},
        keywords.get("ifft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}.
   */
  public ComplexArray ifft2(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        Bridge.required("ifft2", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default the last two. The
   * input is first cut or padded with zeros to the lengths {@code s}.
   */
  public ComplexArray ifft2(ComplexArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.ifft2(
        "ifft2",
        Crossing.either("ifft2", a),
        Bridge.required("ifft2", s),
        Bridge.required("ifft2", axes),
        Bridge.required("ifft2", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(INDArray a) {
    var result = NpFftCalls.ifftn("ifftn", Crossing.either("ifftn", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray ifftn(INDArray a, Keywords keywords) {
    Keywords.check("ifftn", keywords, "s", "axes", "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        keywords.get("ifftn", "s", long[].class),
        keywords.get("ifftn", "axes", int[].class),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(ComplexArray a) {
    var result = NpFftCalls.ifftn("ifftn", Crossing.either("ifftn", a), null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray ifftn(ComplexArray a, Keywords keywords) {
    Keywords.check("ifftn", keywords, "s", "axes", "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        keywords.get("ifftn", "s", long[].class),
        keywords.get("ifftn", "axes", int[].class),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(INDArray a, long[] s) {
    var result = NpFftCalls.ifftn(
        "ifftn", Crossing.either("ifftn", a), Bridge.required("ifftn", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("ifftn", keywords, "axes", "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        keywords.get("ifftn", "axes", int[].class),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(ComplexArray a, long[] s) {
    var result = NpFftCalls.ifftn(
        "ifftn", Crossing.either("ifftn", a), Bridge.required("ifftn", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("ifftn", keywords, "axes", "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        keywords.get("ifftn", "axes", int[].class),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("ifftn", keywords, "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("ifftn", keywords, "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        new int[] {axes},
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray ifftn(ComplexArray a, long[] s, int[] axes) {
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("ifftn", keywords, "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ifftn(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("ifftn", keywords, "norm");
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        new int[] {axes},
        keywords.get("ifftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all.
   */
  public ComplexArray ifftn(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        Bridge.required("ifftn", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the inverse transform along {@code axes}, by default all. The input is
   * first cut or padded with zeros to the lengths {@code s}. Unlike NumPy, it refuses to transform
   * no axis at all.
   */
  public ComplexArray ifftn(ComplexArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.ifftn(
        "ifftn",
        Crossing.either("ifftn", a),
        Bridge.required("ifftn", s),
        Bridge.required("ifftn", axes),
        Bridge.required("ifftn", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfft(INDArray a) {
    var result = NpFftCalls.rfft("rfft", a, null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are
   * {@code n}, {@code axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray rfft(INDArray a, Keywords keywords) {
    Keywords.check("rfft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.rfft(
        "rfft",
        a,
        keywords.get("rfft", "n", Long.class),
        keywords.get("rfft", "axis", Integer.class),
        keywords.get("rfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfft(INDArray a, long n) {
    var result = NpFftCalls.rfft("rfft", a, n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are
   * {@code axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray rfft(INDArray a, long n, Keywords keywords) {
    Keywords.check("rfft", keywords, "axis", "norm");
    var result = NpFftCalls.rfft(
        "rfft",
        a,
        n,
        keywords.get("rfft", "axis", Integer.class),
        keywords.get("rfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code
   * norm} is {@code "backward"}.
   */
  public ComplexArray rfft(INDArray a, long n, int axis) {
    var result = NpFftCalls.rfft("rfft", a, n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray rfft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("rfft", keywords, "norm");
    var result = NpFftCalls.rfft("rfft", a, n, axis, keywords.get("rfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axis}. The input is first cut or padded with zeros to {@code n} points.
   */
  public ComplexArray rfft(INDArray a, long n, int axis, String norm) {
    var result = NpFftCalls.rfft("rfft", a, n, axis, Bridge.required("rfft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfft2(INDArray a) {
    var result = NpFftCalls.rfft2("rfft2", a, null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. The keywords are {@code s}, {@code axes},
   * {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray rfft2(INDArray a, Keywords keywords) {
    Keywords.check("rfft2", keywords, "s", "axes", "norm");
    var result = NpFftCalls.rfft2(
        "rfft2",
        a,
        keywords.get("rfft2", "s", long[].class),
        keywords.get("rfft2", "axes", int[].class),
        keywords.get("rfft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfft2(INDArray a, long[] s) {
    var result = NpFftCalls.rfft2("rfft2", a, Bridge.required("rfft2", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. The keywords are {@code axes}, {@code norm}
   * (by default {@code "backward"}).
   */
  public ComplexArray rfft2(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("rfft2", keywords, "axes", "norm");
    var result = NpFftCalls.rfft2(
        "rfft2",
        a,
        Bridge.required("rfft2", s),
        keywords.get("rfft2", "axes", int[].class),
        keywords.get("rfft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfft2(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.rfft2(
        "rfft2", a, Bridge.required("rfft2", s), Bridge.required("rfft2", axes), null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by default
   * {@code "backward"}).
   */
  public ComplexArray rfft2(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("rfft2", keywords, "norm");
    var result = NpFftCalls.rfft2(
        "rfft2",
        a,
        Bridge.required("rfft2", s),
        Bridge.required("rfft2", axes),
        keywords.get("rfft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by default
   * {@code "backward"}).
   */
  public ComplexArray rfft2(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("rfft2", keywords, "norm");
    var result = NpFftCalls.rfft2(
        "rfft2",
        a,
        Bridge.required("rfft2", s),
        new int[] {axes},
        keywords.get("rfft2", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default the last two. The last of them is the halved one. The input is first
   * cut or padded with zeros to the lengths {@code s}.
   */
  public ComplexArray rfft2(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.rfft2(
        "rfft2",
        a,
        Bridge.required("rfft2", s),
        Bridge.required("rfft2", axes),
        Bridge.required("rfft2", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfftn(INDArray a) {
    var result = NpFftCalls.rfftn("rfftn", a, null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. The keywords are {@code s}, {@code axes}, {@code
   * norm} (by default {@code "backward"}).
   */
  public ComplexArray rfftn(INDArray a, Keywords keywords) {
    Keywords.check("rfftn", keywords, "s", "axes", "norm");
    var result = NpFftCalls.rfftn(
        "rfftn",
        a,
        keywords.get("rfftn", "s", long[].class),
        keywords.get("rfftn", "axes", int[].class),
        keywords.get("rfftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfftn(INDArray a, long[] s) {
    var result = NpFftCalls.rfftn("rfftn", a, Bridge.required("rfftn", s), null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. The keywords are {@code axes}, {@code norm} (by
   * default {@code "backward"}).
   */
  public ComplexArray rfftn(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("rfftn", keywords, "axes", "norm");
    var result = NpFftCalls.rfftn(
        "rfftn",
        a,
        Bridge.required("rfftn", s),
        keywords.get("rfftn", "axes", int[].class),
        keywords.get("rfftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. Here {@code norm} is {@code "backward"}.
   */
  public ComplexArray rfftn(INDArray a, long[] s, int[] axes) {
    var result = NpFftCalls.rfftn(
        "rfftn", a, Bridge.required("rfftn", s), Bridge.required("rfftn", axes), null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray rfftn(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("rfftn", keywords, "norm");
    var result = NpFftCalls.rfftn(
        "rfftn",
        a,
        Bridge.required("rfftn", s),
        Bridge.required("rfftn", axes),
        keywords.get("rfftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}. The keywords are {@code norm} (by default {@code
   * "backward"}).
   */
  public ComplexArray rfftn(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("rfftn", keywords, "norm");
    var result = NpFftCalls.rfftn(
        "rfftn",
        a,
        Bridge.required("rfftn", s),
        new int[] {axes},
        keywords.get("rfftn", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the transform of real values, without its negative frequencies, along
   * {@code axes}, by default all. The last of them is the halved one. The input is first cut or
   * padded with zeros to the lengths {@code s}.
   */
  public ComplexArray rfftn(INDArray a, long[] s, int[] axes, String norm) {
    var result = NpFftCalls.rfftn(
        "rfftn",
        a,
        Bridge.required("rfftn", s),
        Bridge.required("rfftn", axes),
        Bridge.required("rfftn", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray irfft(INDArray a) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code n}, {@code axis} (by default {@code -1}), {@code norm} (by default {@code
   * "backward"}).
   */
  public INDArray irfft(INDArray a, Keywords keywords) {
    Keywords.check("irfft", keywords, "n", "axis", "norm");
    return NpFftCalls.irfft(
        "irfft",
        Crossing.either("irfft", a),
        keywords.get("irfft", "n", Long.class),
        keywords.get("irfft", "axis", Integer.class),
        keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray irfft(ComplexArray a) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code n}, {@code axis} (by default {@code -1}), {@code norm} (by default {@code
   * "backward"}).
   */
  public INDArray irfft(ComplexArray a, Keywords keywords) {
    Keywords.check("irfft", keywords, "n", "axis", "norm");
    return NpFftCalls.irfft(
        "irfft",
        Crossing.either("irfft", a),
        keywords.get("irfft", "n", Long.class),
        keywords.get("irfft", "axis", Integer.class),
        keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray irfft(INDArray a, long n) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), n, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft(INDArray a, long n, Keywords keywords) {
    Keywords.check("irfft", keywords, "axis", "norm");
    return NpFftCalls.irfft(
        "irfft",
        Crossing.either("irfft", a),
        n,
        keywords.get("irfft", "axis", Integer.class),
        keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray irfft(ComplexArray a, long n) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), n, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft(ComplexArray a, long n, Keywords keywords) {
    Keywords.check("irfft", keywords, "axis", "norm");
    return NpFftCalls.irfft(
        "irfft",
        Crossing.either("irfft", a),
        n,
        keywords.get("irfft", "axis", Integer.class),
        keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * norm} is {@code "backward"}.
   */
  public INDArray irfft(INDArray a, long n, int axis) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), n, axis, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("irfft", keywords, "norm");
    return NpFftCalls.irfft(
        "irfft", Crossing.either("irfft", a), n, axis, keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. Here {@code
   * norm} is {@code "backward"}.
   */
  public INDArray irfft(ComplexArray a, long n, int axis) {
    return NpFftCalls.irfft("irfft", Crossing.either("irfft", a), n, axis, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms. The keywords
   * are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft(ComplexArray a, long n, int axis, Keywords keywords) {
    Keywords.check("irfft", keywords, "norm");
    return NpFftCalls.irfft(
        "irfft", Crossing.either("irfft", a), n, axis, keywords.get("irfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms.
   */
  public INDArray irfft(INDArray a, long n, int axis, String norm) {
    return NpFftCalls.irfft(
        "irfft", Crossing.either("irfft", a), n, axis, Bridge.required("irfft", norm));
  }

  /**
   * Returns a new array of the real values whose {@code rfft} is {@code a}, along {@code axis}.
   * There are {@code n} results, by default {@code 2 * (m - 1)} for {@code m} terms.
   */
  public INDArray irfft(ComplexArray a, long n, int axis, String norm) {
    return NpFftCalls.irfft(
        "irfft", Crossing.either("irfft", a), n, axis, Bridge.required("irfft", norm));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(INDArray a) {
    return NpFftCalls.irfft2("irfft2", Crossing.either("irfft2", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(INDArray a, Keywords keywords) {
    Keywords.check("irfft2", keywords, "s", "axes", "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        keywords.get("irfft2", "s", long[].class),
        keywords.get("irfft2", "axes", int[].class),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(ComplexArray a) {
    return NpFftCalls.irfft2("irfft2", Crossing.either("irfft2", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(ComplexArray a, Keywords keywords) {
    Keywords.check("irfft2", keywords, "s", "axes", "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        keywords.get("irfft2", "s", long[].class),
        keywords.get("irfft2", "axes", int[].class),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(INDArray a, long[] s) {
    return NpFftCalls.irfft2(
        "irfft2", Crossing.either("irfft2", a), Bridge.required("irfft2", s), null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("irfft2", keywords, "axes", "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        keywords.get("irfft2", "axes", int[].class),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(ComplexArray a, long[] s) {
    return NpFftCalls.irfft2(
        "irfft2", Crossing.either("irfft2", a), Bridge.required("irfft2", s), null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("irfft2", keywords, "axes", "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        keywords.get("irfft2", "axes", int[].class),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(INDArray a, long[] s, int[] axes) {
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("irfft2", keywords, "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("irfft2", keywords, "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        new int[] {axes},
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfft2(ComplexArray a, long[] s, int[] axes) {
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        null);
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("irfft2", keywords, "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfft2(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("irfft2", keywords, "norm");
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        new int[] {axes},
        keywords.get("irfft2", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result.
   */
  public INDArray irfft2(INDArray a, long[] s, int[] axes, String norm) {
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        Bridge.required("irfft2", norm));
  }

  /**
   * Returns a new array of the real values whose {@code rfft2} is {@code a}, along {@code axes}, by
   * default the last two. The last of them is the halved one. {@code s} gives the lengths of the
   * result.
   */
  public INDArray irfft2(ComplexArray a, long[] s, int[] axes, String norm) {
    return NpFftCalls.irfft2(
        "irfft2",
        Crossing.either("irfft2", a),
        Bridge.required("irfft2", s),
        Bridge.required("irfft2", axes),
        Bridge.required("irfft2", norm));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(INDArray a) {
    return NpFftCalls.irfftn("irfftn", Crossing.either("irfftn", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(INDArray a, Keywords keywords) {
    Keywords.check("irfftn", keywords, "s", "axes", "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        keywords.get("irfftn", "s", long[].class),
        keywords.get("irfftn", "axes", int[].class),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(ComplexArray a) {
    return NpFftCalls.irfftn("irfftn", Crossing.either("irfftn", a), null, null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code s}, {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(ComplexArray a, Keywords keywords) {
    Keywords.check("irfftn", keywords, "s", "axes", "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        keywords.get("irfftn", "s", long[].class),
        keywords.get("irfftn", "axes", int[].class),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(INDArray a, long[] s) {
    return NpFftCalls.irfftn(
        "irfftn", Crossing.either("irfftn", a), Bridge.required("irfftn", s), null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(INDArray a, long[] s, Keywords keywords) {
    Keywords.check("irfftn", keywords, "axes", "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        keywords.get("irfftn", "axes", int[].class),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(ComplexArray a, long[] s) {
    return NpFftCalls.irfftn(
        "irfftn", Crossing.either("irfftn", a), Bridge.required("irfftn", s), null, null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code axes}, {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(ComplexArray a, long[] s, Keywords keywords) {
    Keywords.check("irfftn", keywords, "axes", "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        keywords.get("irfftn", "axes", int[].class),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(INDArray a, long[] s, int[] axes) {
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(INDArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("irfftn", keywords, "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(INDArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("irfftn", keywords, "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        new int[] {axes},
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   * Here {@code norm} is {@code "backward"}.
   */
  public INDArray irfftn(ComplexArray a, long[] s, int[] axes) {
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        null);
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(ComplexArray a, long[] s, int[] axes, Keywords keywords) {
    Keywords.check("irfftn", keywords, "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result. The
   * keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray irfftn(ComplexArray a, long[] s, int axes, Keywords keywords) {
    Keywords.check("irfftn", keywords, "norm");
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        new int[] {axes},
        keywords.get("irfftn", "norm", String.class));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   */
  public INDArray irfftn(INDArray a, long[] s, int[] axes, String norm) {
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        Bridge.required("irfftn", norm));
  }

  /**
   * Returns a new array of the real values whose {@code rfftn} is {@code a}, along {@code axes}, by
   * default all. The last of them is the halved one. {@code s} gives the lengths of the result.
   */
  public INDArray irfftn(ComplexArray a, long[] s, int[] axes, String norm) {
    return NpFftCalls.irfftn(
        "irfftn",
        Crossing.either("irfftn", a),
        Bridge.required("irfftn", s),
        Bridge.required("irfftn", axes),
        Bridge.required("irfftn", norm));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(INDArray a) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), null, null, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code n}, {@code axis} (by default {@code -1}), {@code norm}
   * (by default {@code "backward"}).
   */
  public INDArray hfft(INDArray a, Keywords keywords) {
    Keywords.check("hfft", keywords, "n", "axis", "norm");
    return NpFftCalls.hfft(
        "hfft",
        Crossing.either("hfft", a),
        keywords.get("hfft", "n", Long.class),
        keywords.get("hfft", "axis", Integer.class),
        keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(ComplexArray a) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), null, null, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code n}, {@code axis} (by default {@code -1}), {@code norm}
   * (by default {@code "backward"}).
   */
  public INDArray hfft(ComplexArray a, Keywords keywords) {
    Keywords.check("hfft", keywords, "n", "axis", "norm");
    return NpFftCalls.hfft(
        "hfft",
        Crossing.either("hfft", a),
        keywords.get("hfft", "n", Long.class),
        keywords.get("hfft", "axis", Integer.class),
        keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(INDArray a, long n) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), n, null, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code axis} (by default {@code -1}), {@code norm} (by
   * default {@code "backward"}).
   */
  public INDArray hfft(INDArray a, long n, Keywords keywords) {
    Keywords.check("hfft", keywords, "axis", "norm");
    return NpFftCalls.hfft(
        "hfft",
        Crossing.either("hfft", a),
        n,
        keywords.get("hfft", "axis", Integer.class),
        keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code axis} is {@code -1}, {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(ComplexArray a, long n) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), n, null, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code axis} (by default {@code -1}), {@code norm} (by
   * default {@code "backward"}).
   */
  public INDArray hfft(ComplexArray a, long n, Keywords keywords) {
    Keywords.check("hfft", keywords, "axis", "norm");
    return NpFftCalls.hfft(
        "hfft",
        Crossing.either("hfft", a),
        n,
        keywords.get("hfft", "axis", Integer.class),
        keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(INDArray a, long n, int axis) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), n, axis, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray hfft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("hfft", keywords, "norm");
    return NpFftCalls.hfft(
        "hfft", Crossing.either("hfft", a), n, axis, keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. Here {@code norm} is {@code "backward"}.
   */
  public INDArray hfft(ComplexArray a, long n, int axis) {
    return NpFftCalls.hfft("hfft", Crossing.either("hfft", a), n, axis, null);
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms. The keywords are {@code norm} (by default {@code "backward"}).
   */
  public INDArray hfft(ComplexArray a, long n, int axis, Keywords keywords) {
    Keywords.check("hfft", keywords, "norm");
    return NpFftCalls.hfft(
        "hfft", Crossing.either("hfft", a), n, axis, keywords.get("hfft", "norm", String.class));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms.
   */
  public INDArray hfft(INDArray a, long n, int axis, String norm) {
    return NpFftCalls.hfft(
        "hfft", Crossing.either("hfft", a), n, axis, Bridge.required("hfft", norm));
  }

  /**
   * Returns a new array of the real transform of a Hermitian signal, of which {@code a} is the
   * first half, along {@code axis}. There are {@code n} results, by default {@code 2 * (m - 1)} for
   * {@code m} terms.
   */
  public INDArray hfft(ComplexArray a, long n, int axis, String norm) {
    return NpFftCalls.hfft(
        "hfft", Crossing.either("hfft", a), n, axis, Bridge.required("hfft", norm));
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code axis} is
   * {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray ihfft(INDArray a) {
    var result = NpFftCalls.ihfft("ihfft", a, null, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are {@code
   * n}, {@code axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ihfft(INDArray a, Keywords keywords) {
    Keywords.check("ihfft", keywords, "n", "axis", "norm");
    var result = NpFftCalls.ihfft(
        "ihfft",
        a,
        keywords.get("ihfft", "n", Long.class),
        keywords.get("ihfft", "axis", Integer.class),
        keywords.get("ihfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code axis} is
   * {@code -1}, {@code norm} is {@code "backward"}.
   */
  public ComplexArray ihfft(INDArray a, long n) {
    var result = NpFftCalls.ihfft("ihfft", a, n, null, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are {@code
   * axis} (by default {@code -1}), {@code norm} (by default {@code "backward"}).
   */
  public ComplexArray ihfft(INDArray a, long n, Keywords keywords) {
    Keywords.check("ihfft", keywords, "axis", "norm");
    var result = NpFftCalls.ihfft(
        "ihfft",
        a,
        n,
        keywords.get("ihfft", "axis", Integer.class),
        keywords.get("ihfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. Here {@code norm} is
   * {@code "backward"}.
   */
  public ComplexArray ihfft(INDArray a, long n, int axis) {
    var result = NpFftCalls.ihfft("ihfft", a, n, axis, null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points. The keywords are {@code
   * norm} (by default {@code "backward"}).
   */
  public ComplexArray ihfft(INDArray a, long n, int axis, Keywords keywords) {
    Keywords.check("ihfft", keywords, "norm");
    var result = NpFftCalls.ihfft("ihfft", a, n, axis, keywords.get("ihfft", "norm", String.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the first half of the inverse transform of real values along {@code
   * axis}. The input is first cut or padded with zeros to {@code n} points.
   */
  public ComplexArray ihfft(INDArray a, long n, int axis, String norm) {
    var result = NpFftCalls.ihfft("ihfft", a, n, axis, Bridge.required("ihfft", norm));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new vector of the frequency of each term of {@code fft}, for {@code n} samples that
   * lie {@code d} apart. Here {@code d} is {@code 1.0}.
   */
  public INDArray fftfreq(long n) {
    return NpFftCalls.fftfreq("fftfreq", n, null);
  }

  /**
   * Returns a new vector of the frequency of each term of {@code fft}, for {@code n} samples that
   * lie {@code d} apart. The keywords are {@code d} (by default {@code 1.0}).
   */
  public INDArray fftfreq(long n, Keywords keywords) {
    Keywords.check("fftfreq", keywords, "d");
    return NpFftCalls.fftfreq("fftfreq", n, keywords.get("fftfreq", "d", Double.class));
  }

  /**
   * Returns a new vector of the frequency of each term of {@code fft}, for {@code n} samples that
   * lie {@code d} apart.
   */
  public INDArray fftfreq(long n, double d) {
    return NpFftCalls.fftfreq("fftfreq", n, d);
  }

  /**
   * Returns a new vector of the frequency of each term of {@code rfft}, for {@code n} samples that
   * lie {@code d} apart. Here {@code d} is {@code 1.0}.
   */
  public INDArray rfftfreq(long n) {
    return NpFftCalls.rfftfreq("rfftfreq", n, null);
  }

  /**
   * Returns a new vector of the frequency of each term of {@code rfft}, for {@code n} samples that
   * lie {@code d} apart. The keywords are {@code d} (by default {@code 1.0}).
   */
  public INDArray rfftfreq(long n, Keywords keywords) {
    Keywords.check("rfftfreq", keywords, "d");
    return NpFftCalls.rfftfreq("rfftfreq", n, keywords.get("rfftfreq", "d", Double.class));
  }

  /**
   * Returns a new vector of the frequency of each term of {@code rfft}, for {@code n} samples that
   * lie {@code d} apart.
   */
  public INDArray rfftfreq(long n, double d) {
    return NpFftCalls.rfftfreq("rfftfreq", n, d);
  }

  /**
   * Returns a copy with the frequency 0 moved to the middle of {@code axes}, or of every axis. The
   * keywords are {@code axes}.
   */
  public INDArray fftshift(INDArray x, Keywords keywords) {
    Keywords.check("fftshift", keywords, "axes");
    var result = NpFftCalls.fftshift(
        "fftshift", Crossing.either("fftshift", x), keywords.get("fftshift", "axes", int[].class));
    return result.values();
  }

  /**
   * Returns a copy with the frequency 0 moved to the middle of {@code axes}, or of every axis. The
   * keywords are {@code axes}.
   */
  public ComplexArray fftshift(ComplexArray x, Keywords keywords) {
    Keywords.check("fftshift", keywords, "axes");
    var result = NpFftCalls.fftshift(
        "fftshift", Crossing.either("fftshift", x), keywords.get("fftshift", "axes", int[].class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a copy with the frequency 0 moved to the middle of {@code axes}, or of every axis. */
  public INDArray fftshift(INDArray x, int... axes) {
    var result = NpFftCalls.fftshift(
        "fftshift",
        Crossing.either("fftshift", x),
        Bridge.required("fftshift", axes).length == 0 ? null : axes);
    return result.values();
  }

  /** Returns a copy with the frequency 0 moved to the middle of {@code axes}, or of every axis. */
  public ComplexArray fftshift(ComplexArray x, int... axes) {
    var result = NpFftCalls.fftshift(
        "fftshift",
        Crossing.either("fftshift", x),
        Bridge.required("fftshift", axes).length == 0 ? null : axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a copy with {@code fftshift} undone. The keywords are {@code axes}. */
  public INDArray ifftshift(INDArray x, Keywords keywords) {
    Keywords.check("ifftshift", keywords, "axes");
    var result = NpFftCalls.ifftshift(
        "ifftshift",
        Crossing.either("ifftshift", x),
        keywords.get("ifftshift", "axes", int[].class));
    return result.values();
  }

  /** Returns a copy with {@code fftshift} undone. The keywords are {@code axes}. */
  public ComplexArray ifftshift(ComplexArray x, Keywords keywords) {
    Keywords.check("ifftshift", keywords, "axes");
    var result = NpFftCalls.ifftshift(
        "ifftshift",
        Crossing.either("ifftshift", x),
        keywords.get("ifftshift", "axes", int[].class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a copy with {@code fftshift} undone. */
  public INDArray ifftshift(INDArray x, int... axes) {
    var result = NpFftCalls.ifftshift(
        "ifftshift",
        Crossing.either("ifftshift", x),
        Bridge.required("ifftshift", axes).length == 0 ? null : axes);
    return result.values();
  }

  /** Returns a copy with {@code fftshift} undone. */
  public ComplexArray ifftshift(ComplexArray x, int... axes) {
    var result = NpFftCalls.ifftshift(
        "ifftshift",
        Crossing.either("ifftshift", x),
        Bridge.required("ifftshift", axes).length == 0 ? null : axes);
    return ComplexArray.viewOfPairs(result.values());
  }
}
