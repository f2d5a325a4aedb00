// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import org.jspecify.annotations.Nullable;

/**
 * Computes normal numbers within two deviations of their means, which are {@code y} if it is given.
 */
public class TruncatedNormalDistributionOp extends BaseRandomOp {
  /** Writes to {@code z}. {@code mean} is {@code 0}. {@code deviation} is {@code 1}. */
  public TruncatedNormalDistributionOp(INDArray z) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, 0, 1));
  }

  /** Writes to {@code z}. {@code mean} is {@code 0}. */
  public TruncatedNormalDistributionOp(INDArray z, double deviation) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, 0, deviation));
  }

  /** Writes to {@code z}. */
  public TruncatedNormalDistributionOp(INDArray z, double mean, double deviation) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, mean, deviation));
  }

  /** Writes to {@code z}. {@code mean} is {@code 0}. */
  public TruncatedNormalDistributionOp(INDArray z, @Nullable INDArray y, double deviation) {
    super(z, y, z,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, 0, deviation));
  }

  /** Gives a new array. */
  public TruncatedNormalDistributionOp(
      double mean, double deviation, DataType type, long... shape) {
    super(Nd4j.create(type, shape), null, null,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, mean, deviation));
  }

  private static INDArray of(INDArray x, INDArray y, Random random, double mean, double deviation) {
    return Formulas.drawn(Nd4j.getDistributions().createTruncatedNormal(mean, deviation), random, x).addi(y == null ? Nd4j.scalar(x.dataType(), 0) : y);
  }
}
