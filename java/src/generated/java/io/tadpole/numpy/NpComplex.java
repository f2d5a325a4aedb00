// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpComplexCalls;
import io.tadpole.internal.call.Results;
import java.util.List;

/** Functions of complex arrays. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpComplex extends NpProducts permits Np {
  NpComplex() {}

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(INDArray x) {
    return NpComplexCalls.iscomplexobj("iscomplexobj", Crossing.either("iscomplexobj", x));
  }

  /** Returns whether {@code x} is a complex array. */
  public static boolean iscomplexobj(ComplexArray x) {
    return NpComplexCalls.iscomplexobj("iscomplexobj", Crossing.either("iscomplexobj", x));
  }

  /** Returns a view of the real parts. */
  public static INDArray real(INDArray x) {
    var result = NpComplexCalls.real("real", Crossing.either("real", x));
    return Results.of(result, List.of(x));
  }

  /** Returns a view of the real parts. */
  public static INDArray real(ComplexArray x) {
    var result = NpComplexCalls.real("real", Crossing.either("real", x));
    return Results.of(result, List.of(x.asPairs()));
  }

  /** Returns a view of the imaginary parts, or for a real array a new one of zeros. */
  public static INDArray imag(INDArray x) {
    var result = NpComplexCalls.imag("imag", Crossing.either("imag", x));
    return Results.of(result, List.of(x));
  }

  /** Returns a view of the imaginary parts, or for a real array a new one of zeros. */
  public static INDArray imag(ComplexArray x) {
    var result = NpComplexCalls.imag("imag", Crossing.either("imag", x));
    return Results.of(result, List.of(x.asPairs()));
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static INDArray conj(INDArray x) {
    var result = NpComplexCalls.conj("conj", Crossing.either("conj", x));
    return result.values();
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static ComplexArray conj(ComplexArray x) {
    var result = NpComplexCalls.conj("conj", Crossing.either("conj", x));
    return ComplexArray.viewOfPairs(result.values());
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static INDArray conjugate(INDArray x) {
    var result = NpComplexCalls.conj("conjugate", Crossing.either("conjugate", x));
    return result.values();
  }

  /** Returns a new array of the complex conjugate of each element. */
  public static ComplexArray conjugate(ComplexArray x) {
    var result = NpComplexCalls.conj("conjugate", Crossing.either("conjugate", x));
    return ComplexArray.viewOfPairs(result.values());
  }

  /**
   * Returns a new real array of the angle of each element, from -pi to pi, or with {@code deg} in
   * degrees. Here {@code deg} is {@code false}.
   */
  public static INDArray angle(INDArray z) {
    return NpComplexCalls.angle("angle", Crossing.either("angle", z), null);
  }

  /**
   * Returns a new real array of the angle of each element, from -pi to pi, or with {@code deg} in
   * degrees. The keywords are {@code deg} (by default {@code false}).
   */
  public static INDArray angle(INDArray z, Keywords keywords) {
    Keywords.check("angle", keywords, "deg");
    return NpComplexCalls.angle(
        "angle", Crossing.either("angle", z), keywords.get("angle", "deg", Boolean.class));
  }

  /**
   * Returns a new real array of the angle of each element, from -pi to pi, or with {@code deg} in
   * degrees. Here {@code deg} is {@code false}.
   */
  public static INDArray angle(ComplexArray z) {
    return NpComplexCalls.angle("angle", Crossing.either("angle", z), null);
  }

  /**
   * Returns a new real array of the angle of each element, from -pi to pi, or with {@code deg} in
   * degrees. The keywords are {@code deg} (by default {@code false}).
   */
  public static INDArray angle(ComplexArray z, Keywords keywords) {
    Keywords.check("angle", keywords, "deg");
    return NpComplexCalls.angle(
        "angle", Crossing.either("angle", z), keywords.get("angle", "deg", Boolean.class));
  }

  /** Returns a new real array of the magnitude of each element. */
  public static INDArray abs(ComplexArray x) {
    return NpComplexCalls.absComplex("abs", Crossing.complex("abs", x));
  }

  /** Returns a new real array of the magnitude of each element. */
  public static INDArray absolute(ComplexArray x) {
    return NpComplexCalls.absComplex("absolute", Crossing.complex("absolute", x));
  }

  /** Returns a new array of e to the power of each element. */
  public static ComplexArray exp(ComplexArray x) {
    var result = NpComplexCalls.expComplex("exp", Crossing.complex("exp", x));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the square roots whose real parts are not negative. */
  public static ComplexArray sqrt(ComplexArray x) {
    var result = NpComplexCalls.sqrtComplex("sqrt", Crossing.complex("sqrt", x));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the natural logarithms whose imaginary parts are from -pi to pi. */
  public static ComplexArray log(ComplexArray x) {
    var result = NpComplexCalls.logComplex("log", Crossing.complex("log", x));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the sums, broadcasting. */
  public static ComplexArray add(ComplexArray a, ComplexArray b) {
    var result = NpComplexCalls.addComplex(
        "add", Crossing.complex("add", a), Crossing.complex("add", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the sums of complex and real values, broadcasting. */
  public static ComplexArray add(ComplexArray a, INDArray b) {
    var result = NpComplexCalls.addComplexReal("add", Crossing.complex("add", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the sums of complex and real values, broadcasting. */
  public static ComplexArray add(ComplexArray a, Number b) {
    var result = NpComplexCalls.addComplexReal("add", Crossing.complex("add", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the sums of real and complex values, broadcasting. */
  public static ComplexArray add(INDArray a, ComplexArray b) {
    var result = NpComplexCalls.addRealComplex("add", a, Crossing.complex("add", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the sums of real and complex values, broadcasting. */
  public static ComplexArray add(Number a, ComplexArray b) {
    var result = NpComplexCalls.addRealComplex("add", a, Crossing.complex("add", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the differences, broadcasting. */
  public static ComplexArray subtract(ComplexArray a, ComplexArray b) {
    var result = NpComplexCalls.subtractComplex(
        "subtract", Crossing.complex("subtract", a), Crossing.complex("subtract", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the differences of complex and real values, broadcasting. */
  public static ComplexArray subtract(ComplexArray a, INDArray b) {
    var result = NpComplexCalls.subtractComplexReal("subtract", Crossing.complex("subtract", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the differences of complex and real values, broadcasting. */
  public static ComplexArray subtract(ComplexArray a, Number b) {
    var result = NpComplexCalls.subtractComplexReal("subtract", Crossing.complex("subtract", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the differences of real and complex values, broadcasting. */
  public static ComplexArray subtract(INDArray a, ComplexArray b) {
    var result = NpComplexCalls.subtractRealComplex("subtract", a, Crossing.complex("subtract", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the differences of real and complex values, broadcasting. */
  public static ComplexArray subtract(Number a, ComplexArray b) {
    var result = NpComplexCalls.subtractRealComplex("subtract", a, Crossing.complex("subtract", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the products, broadcasting. */
  public static ComplexArray multiply(ComplexArray a, ComplexArray b) {
    var result = NpComplexCalls.multiplyComplex(
        "multiply", Crossing.complex("multiply", a), Crossing.complex("multiply", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the products of complex and real values, broadcasting. */
  public static ComplexArray multiply(ComplexArray a, INDArray b) {
    var result = NpComplexCalls.multiplyComplexReal("multiply", Crossing.complex("multiply", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the products of complex and real values, broadcasting. */
  public static ComplexArray multiply(ComplexArray a, Number b) {
    var result = NpComplexCalls.multiplyComplexReal("multiply", Crossing.complex("multiply", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the products of real and complex values, broadcasting. */
  public static ComplexArray multiply(INDArray a, ComplexArray b) {
    var result = NpComplexCalls.multiplyRealComplex("multiply", a, Crossing.complex("multiply", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the products of real and complex values, broadcasting. */
  public static ComplexArray multiply(Number a, ComplexArray b) {
    var result = NpComplexCalls.multiplyRealComplex("multiply", a, Crossing.complex("multiply", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients, broadcasting. */
  public static ComplexArray divide(ComplexArray a, ComplexArray b) {
    var result = NpComplexCalls.divideComplex(
        "divide", Crossing.complex("divide", a), Crossing.complex("divide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients, broadcasting. */
  public static ComplexArray trueDivide(ComplexArray a, ComplexArray b) {
    var result = NpComplexCalls.divideComplex(
        "trueDivide", Crossing.complex("trueDivide", a), Crossing.complex("trueDivide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of complex and real values, broadcasting. */
  public static ComplexArray divide(ComplexArray a, INDArray b) {
    var result = NpComplexCalls.divideComplexReal("divide", Crossing.complex("divide", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of complex and real values, broadcasting. */
  public static ComplexArray divide(ComplexArray a, Number b) {
    var result = NpComplexCalls.divideComplexReal("divide", Crossing.complex("divide", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of complex and real values, broadcasting. */
  public static ComplexArray trueDivide(ComplexArray a, INDArray b) {
    var result = NpComplexCalls.divideComplexReal(
        "trueDivide", Crossing.complex("trueDivide", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of complex and real values, broadcasting. */
  public static ComplexArray trueDivide(ComplexArray a, Number b) {
    var result = NpComplexCalls.divideComplexReal(
        "trueDivide", Crossing.complex("trueDivide", a), b);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of real and complex values, broadcasting. */
  public static ComplexArray divide(INDArray a, ComplexArray b) {
    var result = NpComplexCalls.divideRealComplex("divide", a, Crossing.complex("divide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of real and complex values, broadcasting. */
  public static ComplexArray divide(Number a, ComplexArray b) {
    var result = NpComplexCalls.divideRealComplex("divide", a, Crossing.complex("divide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of real and complex values, broadcasting. */
  public static ComplexArray trueDivide(INDArray a, ComplexArray b) {
    var result = NpComplexCalls.divideRealComplex(
        "trueDivide", a, Crossing.complex("trueDivide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /** Returns a new array of the quotients of real and complex values, broadcasting. */
  public static ComplexArray trueDivide(Number a, ComplexArray b) {
    var result = NpComplexCalls.divideRealComplex(
        "trueDivide", a, Crossing.complex("trueDivide", b));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. The keywords are {@code
   * axis}, {@code keepdims} (by default {@code false}).
   */
  public static ComplexArray sum(ComplexArray a, Keywords keywords) {
    Keywords.check("sum", keywords, "axis", "keepdims");
    var result = NpComplexCalls.sumComplex(
        "sum",
        Crossing.complex("sum", a),
        keywords.get("sum", "axis", int[].class),
        keywords.get("sum", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Here {@code keepdims} is
   * {@code false}.
   */
  public static ComplexArray sum(ComplexArray a, int... axis) {
    var result = NpComplexCalls.sumComplex(
        "sum",
        Crossing.complex("sum", a),
        Bridge.required("sum", axis).length == 0 ? null : axis,
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static ComplexArray sum(ComplexArray a, int[] axis, Keywords keywords) {
    Keywords.check("sum", keywords, "keepdims");
    var result = NpComplexCalls.sumComplex(
        "sum",
        Crossing.complex("sum", a),
        Bridge.required("sum", axis),
        keywords.get("sum", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static ComplexArray sum(ComplexArray a, int axis, Keywords keywords) {
    Keywords.check("sum", keywords, "keepdims");
    var result = NpComplexCalls.sumComplex(
        "sum",
        Crossing.complex("sum", a),
        new int[] {axis},
        keywords.get("sum", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. The keywords are {@code
   * axis}, {@code keepdims} (by default {@code false}).
   */
  public static ComplexArray mean(ComplexArray a, Keywords keywords) {
    Keywords.check("mean", keywords, "axis", "keepdims");
    var result = NpComplexCalls.meanComplex(
        "mean",
        Crossing.complex("mean", a),
        keywords.get("mean", "axis", int[].class),
        keywords.get("mean", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. Here {@code keepdims}
   * is {@code false}.
   */
  public static ComplexArray mean(ComplexArray a, int... axis) {
    var result = NpComplexCalls.meanComplex(
        "mean",
        Crossing.complex("mean", a),
        Bridge.required("mean", axis).length == 0 ? null : axis,
        null);
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static ComplexArray mean(ComplexArray a, int[] axis, Keywords keywords) {
    Keywords.check("mean", keywords, "keepdims");
    var result = NpComplexCalls.meanComplex(
        "mean",
        Crossing.complex("mean", a),
        Bridge.required("mean", axis),
        keywords.get("mean", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }

  /**
   * Returns a new array of the mean along {@code axis}, or of all elements. The keywords are {@code
   * keepdims} (by default {@code false}).
   */
  public static ComplexArray mean(ComplexArray a, int axis, Keywords keywords) {
    Keywords.check("mean", keywords, "keepdims");
    var result = NpComplexCalls.meanComplex(
        "mean",
        Crossing.complex("mean", a),
        new int[] {axis},
        keywords.get("mean", "keepdims", Boolean.class));
    return ComplexArray.viewOfPairs(result.pairs());
  }
}
