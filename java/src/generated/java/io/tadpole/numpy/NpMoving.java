// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.internal.call.NpMovingCalls;
import io.tadpole.internal.call.Results;
import java.util.List;

/**
 * Reshaping arrays and moving their elements. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpMoving extends NpBuilding permits NpIndexing {
  NpMoving() {}

  /**
   * Returns a view of the elements, counted in c order, in {@code shape}, or a copy if there is no
   * such view. One size may be -1.
   */
  public static INDArray reshape(INDArray a, long... shape) {
    var result = NpMovingCalls.reshape("reshape", a, shape);
    return Results.of(result, List.of(a));
  }
}
