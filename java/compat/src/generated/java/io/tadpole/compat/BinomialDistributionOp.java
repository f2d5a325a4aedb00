// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes the successes in so many {@code trials}, each with the probability {@code p}, or {@code
 * y} if it is given.
 */
public class BinomialDistributionOp extends BaseRandomOp {
  /** Writes to {@code z}. */
  public BinomialDistributionOp(INDArray z, int trials, double p) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, trials, p));
  }

  /** Writes to {@code z}. {@code p} is {@code 0}. */
  public BinomialDistributionOp(INDArray z, int trials, @Nullable INDArray y) {
    super(z, y, z,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, trials, 0));
  }

  /** Gives a new array. */
  public BinomialDistributionOp(int trials, double p, DataType type, long... shape) {
    super(Nd4j.create(type, shape), null, null,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, trials, p));
  }

  private static INDArray of(INDArray x, INDArray y, Random random, int trials, double p) {
    return Formulas.drawn(y == null ? Nd4j.getDistributions().createBinomial(trials, p) : Nd4j.getDistributions().createBinomial(trials, y), random, x);
  }
}
