// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpProductsCalls;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import java.util.List;

/**
 * Products of vectors, matrices and tensors. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpProducts extends NpSignals permits NpComplex {
  NpProducts() {}

  /**
   * Returns a new array of the products summed over the last axis of {@code a} and the last but one
   * of {@code b}, or its only one. An operand of rank 0 scales the other.
   */
  public static INDArray dot(INDArray a, INDArray b) {
    var result = NpProductsCalls.dot("dot", Crossing.either("dot", a), Crossing.either("dot", b));
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last axis of {@code a} and the last but one
   * of {@code b}, or its only one. An operand of rank 0 scales the other.
   */
  public static ComplexArray dot(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.dot("dot", Crossing.either("dot", a), Crossing.either("dot", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last axis of {@code a} and the last but one
   * of {@code b}, or its only one. An operand of rank 0 scales the other.
   */
  public static ComplexArray dot(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.dot("dot", Crossing.either("dot", a), Crossing.either("dot", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last axis of {@code a} and the last but one
   * of {@code b}, or its only one. An operand of rank 0 scales the other.
   */
  public static ComplexArray dot(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.dot("dot", Crossing.either("dot", a), Crossing.either("dot", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a new array of the products summed over the last axis of each operand. */
  public static INDArray inner(INDArray a, INDArray b) {
    var result = NpProductsCalls.inner(
        "inner", Crossing.either("inner", a), Crossing.either("inner", b));
    return result.values();
  }

  /** Returns a new array of the products summed over the last axis of each operand. */
  public static ComplexArray inner(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.inner(
        "inner", Crossing.either("inner", a), Crossing.either("inner", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a new array of the products summed over the last axis of each operand. */
  public static ComplexArray inner(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.inner(
        "inner", Crossing.either("inner", a), Crossing.either("inner", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a new array of the products summed over the last axis of each operand. */
  public static ComplexArray inner(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.inner(
        "inner", Crossing.either("inner", a), Crossing.either("inner", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of {@code a} times each of {@code b}, both counted in c
   * order.
   */
  public static INDArray outer(INDArray a, INDArray b) {
    var result = NpProductsCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return result.values();
  }

  /**
   * Returns a new matrix of each element of {@code a} times each of {@code b}, both counted in c
   * order.
   */
  public static ComplexArray outer(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of {@code a} times each of {@code b}, both counted in c
   * order.
   */
  public static ComplexArray outer(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new matrix of each element of {@code a} times each of {@code b}, both counted in c
   * order.
   */
  public static ComplexArray outer(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.outer(
        "outer", Crossing.either("outer", a), Crossing.either("outer", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static INDArray matmul(INDArray a, INDArray b) {
    var result = NpProductsCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return result.values();
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static ComplexArray matmul(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static ComplexArray matmul(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the matrix product. Leading axes broadcast, and a vector's axis is
   * dropped.
   */
  public static ComplexArray matmul(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.matmul(
        "matmul", Crossing.either("matmul", a), Crossing.either("matmul", b));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public static INDArray tensordot(INDArray a, INDArray b) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public static INDArray tensordot(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpProductsCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public static ComplexArray tensordot(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public static ComplexArray tensordot(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpProductsCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public static ComplexArray tensordot(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public static ComplexArray tensordot(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpProductsCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. Here {@code axes} is {@code 2}.
   */
  public static ComplexArray tensordot(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}. The keywords are {@code axes} (by default {@code 2}).
   */
  public static ComplexArray tensordot(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("tensordot", keywords, "axes");
    var result = NpProductsCalls.tensordot(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        keywords.get("tensordot", "axes", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static INDArray tensordot(INDArray a, INDArray b, int axes) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static ComplexArray tensordot(INDArray a, ComplexArray b, int axes) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static ComplexArray tensordot(ComplexArray a, INDArray b, int axes) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over the last {@code axes} axes of {@code a} and the
   * first of {@code b}.
   */
  public static ComplexArray tensordot(ComplexArray a, ComplexArray b, int axes) {
    var result = NpProductsCalls.tensordot(
        "tensordot", Crossing.either("tensordot", a), Crossing.either("tensordot", b), axes);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static INDArray tensordot(INDArray a, INDArray b, int[] axesA, int... axesB) {
    var result = NpProductsCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return result.values();
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static ComplexArray tensordot(INDArray a, ComplexArray b, int[] axesA, int... axesB) {
    var result = NpProductsCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static ComplexArray tensordot(ComplexArray a, INDArray b, int[] axesA, int... axesB) {
    var result = NpProductsCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the products summed over each pair of {@code axesA} and {@code axesB}.
   * Unlike NumPy, it takes the two lists of axes as two arguments.
   */
  public static ComplexArray tensordot(ComplexArray a, ComplexArray b, int[] axesA, int... axesB) {
    var result = NpProductsCalls.tensordotPairs(
        "tensordot",
        Crossing.either("tensordot", a),
        Crossing.either("tensordot", b),
        axesA,
        axesB);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public static INDArray vecdot(INDArray a, INDArray b) {
    var result = NpProductsCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public static INDArray vecdot(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpProductsCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray vecdot(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray vecdot(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpProductsCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray vecdot(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray vecdot(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpProductsCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray vecdot(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.vecdot(
        "vecdot", Crossing.either("vecdot", a), Crossing.either("vecdot", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of {@code conj(a) * b} along {@code axis}. The other axes
   * broadcast. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray vecdot(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("vecdot", keywords, "axis");
    var result = NpProductsCalls.vecdot(
        "vecdot",
        Crossing.either("vecdot", a),
        Crossing.either("vecdot", b),
        keywords.get("vecdot", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sum that {@code subscripts} describes, such as {@code "bij,bjk"}.
   * Unlike NumPy, it never returns a view, always chooses the order of the products, and takes real
   * arrays only.
   */
  public static INDArray einsum(String subscripts, List<INDArray> operands) {
    return NpProductsCalls.einsum("einsum", subscripts, operands);
  }

  /**
   * Returns a new array of the sum that {@code subscripts} describes, such as {@code "bij,bjk"}.
   * Unlike NumPy, it never returns a view, always chooses the order of the products, and takes real
   * arrays only.
   */
  public static INDArray einsum(String subscripts, INDArray... operands) {
    return NpProductsCalls.einsum(
        "einsum", subscripts, Arrays.asList(Bridge.required("einsum", operands)));
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code offset} is {@code 0}, {@code axis1} is {@code 0}, {@code
   * axis2} is {@code 1}.
   */
  public static INDArray trace(INDArray a) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), null, null, null, null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code offset} (by default {@code 0}), {@code axis1}
   * (by default {@code 0}), {@code axis2} (by default {@code 1}), {@code dtype}.
   */
  public static INDArray trace(INDArray a, Keywords keywords) {
    Keywords.check("trace", keywords, "offset", "axis1", "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        keywords.get("trace", "offset", Long.class),
        keywords.get("trace", "axis1", Integer.class),
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code offset} is {@code 0}, {@code axis1} is {@code 0}, {@code
   * axis2} is {@code 1}.
   */
  public static ComplexArray trace(ComplexArray a) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), null, null, null, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code offset} (by default {@code 0}), {@code axis1}
   * (by default {@code 0}), {@code axis2} (by default {@code 1}), {@code dtype}.
   */
  public static ComplexArray trace(ComplexArray a, Keywords keywords) {
    Keywords.check("trace", keywords, "offset", "axis1", "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        keywords.get("trace", "offset", Long.class),
        keywords.get("trace", "axis1", Integer.class),
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code axis1} is {@code 0}, {@code axis2} is {@code 1}.
   */
  public static INDArray trace(INDArray a, long offset) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, null, null, null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code axis1} (by default {@code 0}), {@code axis2} (by
   * default {@code 1}), {@code dtype}.
   */
  public static INDArray trace(INDArray a, long offset, Keywords keywords) {
    Keywords.check("trace", keywords, "axis1", "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        keywords.get("trace", "axis1", Integer.class),
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code axis1} is {@code 0}, {@code axis2} is {@code 1}.
   */
  public static ComplexArray trace(ComplexArray a, long offset) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, null, null, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code axis1} (by default {@code 0}), {@code axis2} (by
   * default {@code 1}), {@code dtype}.
   */
  public static ComplexArray trace(ComplexArray a, long offset, Keywords keywords) {
    Keywords.check("trace", keywords, "axis1", "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        keywords.get("trace", "axis1", Integer.class),
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code axis2} is {@code 1}.
   */
  public static INDArray trace(INDArray a, long offset, int axis1) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, axis1, null, null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code axis2} (by default {@code 1}), {@code dtype}.
   */
  public static INDArray trace(INDArray a, long offset, int axis1, Keywords keywords) {
    Keywords.check("trace", keywords, "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        axis1,
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. Here {@code axis2} is {@code 1}.
   */
  public static ComplexArray trace(ComplexArray a, long offset, int axis1) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, axis1, null, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code axis2} (by default {@code 1}), {@code dtype}.
   */
  public static ComplexArray trace(ComplexArray a, long offset, int axis1, Keywords keywords) {
    Keywords.check("trace", keywords, "axis2", "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        axis1,
        keywords.get("trace", "axis2", Integer.class),
        keywords.get("trace", "dtype", DataType.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits.
   */
  public static INDArray trace(INDArray a, long offset, int axis1, int axis2) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, axis1, axis2, null);
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code dtype}.
   */
  public static INDArray trace(INDArray a, long offset, int axis1, int axis2, Keywords keywords) {
    Keywords.check("trace", keywords, "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        axis1,
        axis2,
        keywords.get("trace", "dtype", DataType.class));
    return result.values();
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits.
   */
  public static ComplexArray trace(ComplexArray a, long offset, int axis1, int axis2) {
    var result = NpProductsCalls.trace(
        "trace", Crossing.either("trace", a), offset, axis1, axis2, null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the sums of the diagonals, {@code offset} above the main one. Integers
   * are summed in 64 bits. The keywords are {@code dtype}.
   */
  public static ComplexArray trace(
      ComplexArray a, long offset, int axis1, int axis2, Keywords keywords) {
    Keywords.check("trace", keywords, "dtype");
    var result = NpProductsCalls.trace(
        "trace",
        Crossing.either("trace", a),
        offset,
        axis1,
        axis2,
        keywords.get("trace", "dtype", DataType.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. Here {@code offset}
   * is {@code 0}, {@code axis1} is {@code 0}, {@code axis2} is {@code 1}.
   */
  public static INDArray diagonal(INDArray a) {
    var result = NpProductsCalls.diagonal("diagonal", a, null, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. The keywords are
   * {@code offset} (by default {@code 0}), {@code axis1} (by default {@code 0}), {@code axis2} (by
   * default {@code 1}).
   */
  public static INDArray diagonal(INDArray a, Keywords keywords) {
    Keywords.check("diagonal", keywords, "offset", "axis1", "axis2");
    var result = NpProductsCalls.diagonal(
        "diagonal",
        a,
        keywords.get("diagonal", "offset", Long.class),
        keywords.get("diagonal", "axis1", Integer.class),
        keywords.get("diagonal", "axis2", Integer.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. Here {@code axis1} is
   * {@code 0}, {@code axis2} is {@code 1}.
   */
  public static INDArray diagonal(INDArray a, long offset) {
    var result = NpProductsCalls.diagonal("diagonal", a, offset, null, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. The keywords are
   * {@code axis1} (by default {@code 0}), {@code axis2} (by default {@code 1}).
   */
  public static INDArray diagonal(INDArray a, long offset, Keywords keywords) {
    Keywords.check("diagonal", keywords, "axis1", "axis2");
    var result = NpProductsCalls.diagonal(
        "diagonal",
        a,
        offset,
        keywords.get("diagonal", "axis1", Integer.class),
        keywords.get("diagonal", "axis2", Integer.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. Here {@code axis2} is
   * {@code 1}.
   */
  public static INDArray diagonal(INDArray a, long offset, int axis1) {
    var result = NpProductsCalls.diagonal("diagonal", a, offset, axis1, null);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written. The keywords are
   * {@code axis2} (by default {@code 1}).
   */
  public static INDArray diagonal(INDArray a, long offset, int axis1, Keywords keywords) {
    Keywords.check("diagonal", keywords, "axis2");
    var result = NpProductsCalls.diagonal(
        "diagonal", a, offset, axis1, keywords.get("diagonal", "axis2", Integer.class));
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a view without {@code axis1} and {@code axis2}, whose last axis is their diagonal,
   * {@code offset} above the main one. Unlike NumPy, the view can be written.
   */
  public static INDArray diagonal(INDArray a, long offset, int axis1, int axis2) {
    var result = NpProductsCalls.diagonal("diagonal", a, offset, axis1, axis2);
    return Results.of(result, List.of(a));
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. Here {@code axis} is {@code -1}.
   */
  public static INDArray cross(INDArray a, INDArray b) {
    var result = NpProductsCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return result.values();
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. The keywords are {@code axis} (by default {@code -1}).
   */
  public static INDArray cross(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpProductsCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return result.values();
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray cross(INDArray a, ComplexArray b) {
    var result = NpProductsCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray cross(INDArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpProductsCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray cross(ComplexArray a, INDArray b) {
    var result = NpProductsCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray cross(ComplexArray a, INDArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpProductsCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. Here {@code axis} is {@code -1}.
   */
  public static ComplexArray cross(ComplexArray a, ComplexArray b) {
    var result = NpProductsCalls.cross(
        "cross", Crossing.either("cross", a), Crossing.either("cross", b), null);
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new array of the cross products of the vectors of three elements along {@code axis}.
   * The other axes broadcast. Unlike NumPy, which has deprecated them, it refuses vectors of two
   * elements. The keywords are {@code axis} (by default {@code -1}).
   */
  public static ComplexArray cross(ComplexArray a, ComplexArray b, Keywords keywords) {
    Keywords.check("cross", keywords, "axis");
    var result = NpProductsCalls.cross(
        "cross",
        Crossing.either("cross", a),
        Crossing.either("cross", b),
        keywords.get("cross", "axis", Integer.class));
    return ComplexArray.viewOfPairs(result.values());
  }
}
