package io.tadpole;

import io.tadpole.internal.call.Bridge;

/** Running sums. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Scans extends Aggregation permits Sorting {
  Scans() {}

  /** Returns a new vector of the running sums through all elements, in c order. */
  public static INDArray cumsum(INDArray x) {
    return Bridge.required("cumsum", x).cumsum(false, false).ravel('c');
  }

  /** Returns a new array of the running sums along {@code dimension}. */
  public static INDArray cumsum(INDArray x, int dimension) {
    return Bridge.required("cumsum", x).cumsum(dimension);
  }
}
