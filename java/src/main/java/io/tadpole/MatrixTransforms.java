package io.tadpole;

import io.tadpole.internal.call.LinalgCalls;

/**
 * Functions of whole vectors and matrices. Call these through {@link Transforms}; this class only
 * groups them.
 */
public abstract sealed class MatrixTransforms extends AxisTransforms permits Transforms {
  MatrixTransforms() {}

  /**
   * Returns the sum of the products of the elements, paired in c order, as a new array of rank 0.
   */
  public static INDArray dot(INDArray x, INDArray y) {
    return LinalgCalls.dot("dot", x, y);
  }

  /**
   * Returns the cross product along the last axis, which has size 3, as a new array. The other axes
   * broadcast.
   */
  public static INDArray cross(INDArray x, INDArray y) {
    return LinalgCalls.cross("cross", x, y);
  }

  /**
   * Raises a square matrix to a power; a negative one is that of the inverse. Returns a new array
   * if {@code dup} is set, else {@code matrix} overwritten.
   */
  public static INDArray mpow(INDArray matrix, int power, boolean dup) {
    INDArray result = LinalgCalls.power("mpow", matrix, power);
    return dup ? result : Factoring.deliver("mpow", result, matrix);
  }
}
