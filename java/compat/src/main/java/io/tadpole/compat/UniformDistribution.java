package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** The uniform distribution on [min, max). */
public class UniformDistribution extends Distribution {
  /** Draws from the thread's generator. */
  public UniformDistribution(double min, double max) {
    super(Nd4j.getDistributions().createUniform(min, max), null);
  }

  /** Draws from {@code random}. */
  public UniformDistribution(Random random, double min, double max) {
    super(Nd4j.getDistributions().createUniform(min, max), random);
  }
}
