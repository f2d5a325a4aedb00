package io.tadpole;

import io.tadpole.internal.call.InverseSide;
import io.tadpole.internal.call.LinalgCalls;

/**
 * Inverses of matrices, by the conventions of {@link NDLinalg}. Each pseudo-inverse returns a new
 * array or, if {@code inPlace} is set, its argument overwritten, which must then be square and of a
 * floating-point type.
 */
public final class InvertMatrix {
  private InvertMatrix() {}

  /**
   * Returns the inverse of a square matrix as a new array, and refuses a singular one. As in ND4J,
   * {@code inPlace} acts only on a matrix of one element.
   */
  public static INDArray invert(INDArray matrix, boolean inPlace) {
    INDArray inverse = LinalgCalls.inverse("invert", matrix);
    return inPlace && inverse.length() == 1
        ? Factoring.deliver("invert", inverse, matrix)
        : inverse;
  }

  /**
   * Returns the Moore-Penrose inverse of any matrix. Singular values that rounding could explain
   * count as zero.
   */
  public static INDArray pinvert(INDArray matrix, boolean inPlace) {
    return pseudoInverse("pinvert", matrix, InverseSide.NEITHER, inPlace);
  }

  /**
   * Returns the {@code x} of {@code x matrix = I} that {@link #pinvert} gives, and refuses
   * dependent columns.
   */
  public static INDArray pLeftInvert(INDArray matrix, boolean inPlace) {
    return pseudoInverse("pLeftInvert", matrix, InverseSide.LEFT, inPlace);
  }

  /**
   * Returns the {@code x} of {@code matrix x = I} that {@link #pinvert} gives, and refuses
   * dependent rows.
   */
  public static INDArray pRightInvert(INDArray matrix, boolean inPlace) {
    return pseudoInverse("pRightInvert", matrix, InverseSide.RIGHT, inPlace);
  }

  private static INDArray pseudoInverse(
      String op, INDArray matrix, InverseSide side, boolean inPlace) {
    INDArray inverse = LinalgCalls.pseudoInverse(op, matrix, side);
    return inPlace ? Factoring.deliver(op, inverse, matrix) : inverse;
  }
}
