package io.tadpole;

/** Functions along an axis. Call these through {@link Transforms}; this class only groups them. */
public abstract sealed class AxisTransforms extends ElementaryTransforms permits MatrixTransforms {
  AxisTransforms() {}
}
