package io.tadpole;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.internal.call.ViewCalls;

/**
 * BLAS's operations on vectors. An array of any shape counts as the vector of its elements in c
 * order. A count {@code n} under the length takes the first {@code n} elements of a vector.
 */
public final class Level1 {
  Level1() {}

  /**
   * Returns the sum of the products of the first {@code n} elements. {@code alpha} is ignored, as
   * in ND4J.
   */
  public double dot(long n, double alpha, INDArray x, INDArray y) {
    return LinalgCalls.dotToNumber("dot", first("dot", n, x), first("dot", n, y));
  }

  /** Returns the Euclidean length. */
  public double nrm2(INDArray x) {
    return Engine.reduceToNumber("nrm2", ReduceOp.NORM2, x).doubleValue();
  }

  /** Returns the sum of the magnitudes. */
  public double asum(INDArray x) {
    return Engine.reduceToNumber("asum", ReduceOp.NORM1, x).doubleValue();
  }

  /** Returns the index, from 0, of the first element of the largest magnitude. */
  public int iamax(INDArray x) {
    return indexByMagnitude("iamax", ReduceOp.ARG_MAX, x);
  }

  /** Returns the index, from 0, of the first element of the smallest magnitude. */
  public int iamin(INDArray x) {
    return indexByMagnitude("iamin", ReduceOp.ARG_MIN, x);
  }

  /** Exchanges the elements of {@code x} and {@code y}. */
  public void swap(INDArray x, INDArray y) {
    LinalgCalls.swap("swap", x, y);
  }

  /** Copies the elements of {@code x} to {@code y}. */
  public void copy(INDArray x, INDArray y) {
    LinalgCalls.copy("copy", x, y);
  }

  /** Adds {@code alpha} times the first {@code n} elements of {@code x} to those of {@code y}. */
  public void axpy(long n, double alpha, INDArray x, INDArray y) {
    LinalgCalls.axpy("axpy", alpha, first("axpy", n, x), first("axpy", n, y));
  }

  /** Multiplies the first {@code n} elements of {@code x} by {@code alpha}, in place. */
  public void scal(long n, double alpha, INDArray x) {
    INDArray part = first("scal", n, x);
    Engine.binary("scal", BinaryOp.MUL, part, alpha, part);
  }

  /**
   * Replaces the first {@code n} elements of {@code x} with {@code c x + s y}, and those of {@code
   * y} with {@code c y - s x}.
   */
  public void rot(long n, INDArray x, INDArray y, double c, double s) {
    LinalgCalls.rotate("rot", first("rot", n, x), first("rot", n, y), c, s);
  }

  private static int indexByMagnitude(String op, ReduceOp row, INDArray x) {
    try (INDArray magnitudes = Engine.unary(op, UnaryOp.ABS, x)) {
      return Engine.toInt(op, Engine.reduceToNumber(op, row, magnitudes).longValue());
    }
  }

  private static INDArray first(String op, long n, INDArray x) {
    if (n == Bridge.required(op, x).length()) {
      return x;
    }
    if (n < 0 || n > x.length() || !x.isVectorOrScalar()) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          op,
          "n is "
              + n
              + " and the array has "
              + x.length()
              + " elements. Use that length, or for a vector a smaller one.");
    }
    return ViewCalls.narrow(op, Layouts.reshaped(op, x, x.length()), 0, 0, n);
  }
}
