package io.tadpole;

/**
 * Functions of whole vectors and matrices. Call these through {@link Transforms}; this class only
 * groups them.
 */
public abstract sealed class MatrixTransforms extends AxisTransforms permits Transforms {
  MatrixTransforms() {}
}
