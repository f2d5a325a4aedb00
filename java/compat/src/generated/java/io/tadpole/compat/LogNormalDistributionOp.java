// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import io.tadpole.Transforms;
import org.jspecify.annotations.Nullable;

/** Computes numbers whose logarithms are normal, with the means {@code y} if it is given. */
public class LogNormalDistributionOp extends BaseRandomOp {
  /** Writes to {@code z}. {@code mean} is {@code 0}. {@code deviation} is {@code 1}. */
  public LogNormalDistributionOp(INDArray z) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, 0, 1));
  }

  /** Writes to {@code z}. {@code mean} is {@code 0}. */
  public LogNormalDistributionOp(INDArray z, double deviation) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, 0, deviation));
  }

  /** Writes to {@code z}. */
  public LogNormalDistributionOp(INDArray z, double mean, double deviation) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, mean, deviation));
  }

  /** Writes to {@code z}. {@code mean} is {@code 0}. */
  public LogNormalDistributionOp(INDArray z, @Nullable INDArray y, double deviation) {
    super(z, y, z,
        (itsX, itsRandom) -> of(itsX, y, itsRandom, 0, deviation));
  }

  /** Gives a new array. */
  public LogNormalDistributionOp(double mean, double deviation, DataType type, long... shape) {
    super(Nd4j.create(type, shape), null, null,
        (itsX, itsRandom) -> of(itsX, null, itsRandom, mean, deviation));
  }

  private static INDArray of(INDArray x, INDArray y, Random random, double mean, double deviation) {
    return Formulas.drawn(Nd4j.getDistributions().createLogNormal(mean, deviation), random, x).muli(y == null ? Formulas.one(x) : Transforms.exp(y));
  }
}
