// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes each element of {@code y} with the probability {@code p}, and otherwise that of {@code
 * x}.
 */
public class ProbablisticMerge extends BaseRandomOp {
  /** Overwrites {@code x}. */
  public ProbablisticMerge(INDArray x, INDArray y, double p) {
    super(x, y, x,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, p));
  }

  /** Writes to {@code z}. */
  public ProbablisticMerge(INDArray x, INDArray y, @Nullable INDArray z, double p) {
    super(x, y, z,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, p));
  }

  private static INDArray of(INDArray x, INDArray y, Random random, double p) {
    return Formulas.either(y, x, p, random);
  }
}
