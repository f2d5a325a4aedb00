// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** Computes uniform numbers from {@code low} up to {@code high}. */
public class UniformDistributionOp extends BaseRandomOp {
  /** Writes to {@code z}. {@code low} is {@code 0}. {@code high} is {@code 1}. */
  public UniformDistributionOp(INDArray z) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, itsRandom, 0, 1));
  }

  /** Writes to {@code z}. {@code low} is {@code 0}. */
  public UniformDistributionOp(INDArray z, double high) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, itsRandom, 0, high));
  }

  /** Writes to {@code z}. */
  public UniformDistributionOp(INDArray z, double low, double high) {
    super(z, null, z,
        (itsX, itsRandom) -> of(itsX, itsRandom, low, high));
  }

  /** Gives a new array. */
  public UniformDistributionOp(double low, double high, DataType type, long... shape) {
    super(Nd4j.create(type, shape), null, null,
        (itsX, itsRandom) -> of(itsX, itsRandom, low, high));
  }

  private static INDArray of(INDArray x, Random random, double low, double high) {
    return new UniformDistribution(random, low, high).sample(x.ulike());
  }
}
