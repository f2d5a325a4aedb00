// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpReductionsCalls;

/**
 * Reductions and running totals, with and without NaN. Call these through {@code Np}; this class
 * only groups them.
 */
public abstract sealed class NpReductions extends NpElements permits NpStatistics {
  NpReductions() {}

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code axis}, {@code keepdims} (by default {@code false}).
   */
  public static INDArray sum(INDArray a, Keywords keywords) {
    Keywords.check("sum", keywords, "axis", "keepdims");
    return NpReductionsCalls.sum(
        "sum",
        a,
        keywords.get("sum", "axis", int[].class),
        keywords.get("sum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. Here {@code keepdims} is {@code false}.
   */
  public static INDArray sum(INDArray a, int... axis) {
    return NpReductionsCalls.sum(
        "sum", a, Bridge.required("sum", axis).length == 0 ? null : axis, null);
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray sum(INDArray a, int[] axis, Keywords keywords) {
    Keywords.check("sum", keywords, "keepdims");
    return NpReductionsCalls.sum(
        "sum", a, Bridge.required("sum", axis), keywords.get("sum", "keepdims", Boolean.class));
  }

  /**
   * Returns a new array of the sum along {@code axis}, or of all elements. Integers are summed in
   * 64 bits. The keywords are {@code keepdims} (by default {@code false}).
   */
  public static INDArray sum(INDArray a, int axis, Keywords keywords) {
    Keywords.check("sum", keywords, "keepdims");
    return NpReductionsCalls.sum(
        "sum", a, new int[] {axis}, keywords.get("sum", "keepdims", Boolean.class));
  }
}
