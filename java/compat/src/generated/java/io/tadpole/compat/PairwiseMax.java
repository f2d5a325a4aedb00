// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * Computes the larger of {@code x} and {@code y}, or NaN if either is, for each element. A tie's
 * gradient goes to {@code y}. An integer array keeps its type beside a floating-point one only if
 * that changes no result.
 */
public class PairwiseMax extends TransformOp {
  /** Writes to {@code z}. */
  public PairwiseMax(INDArray x, INDArray y, @Nullable INDArray z) {
    super(x, y, z,
        (itsX, itsCopy) -> of(itsX, y));
  }

  private static INDArray of(INDArray x, INDArray y) {
    return Nd4j.math().max(x, y);
  }
}
