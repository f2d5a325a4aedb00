// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes the successes in so many {@code trials}, each with the probability {@code p}, or {@code
 * y} if it is given.
 */
public class BinomialDistributionEx extends BaseRandomOp {
  /** Writes to {@code z}. */
  public BinomialDistributionEx(INDArray z, long count, double p) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, Math.toIntExact(count), p));
  }

  /** Writes to {@code z}. {@code p} is {@code 0}. */
  public BinomialDistributionEx(INDArray z, long count, @Nullable INDArray y) {
    super(z, y, z,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, Math.toIntExact(count), 0));
  }

  private static INDArray of(INDArray x, INDArray y, Random random, int trials, double p) {
    return Formulas.drawn(y == null ? Nd4j.getDistributions().createBinomial(trials, p) : Nd4j.getDistributions().createBinomial(trials, y), random, x);
  }
}
