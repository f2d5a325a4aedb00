package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** The distribution whose logarithm is normal, with the given mean and deviation. */
public class LogNormalDistribution extends Distribution {
  /** Has the mean 0 and the deviation 1 in its logarithm. */
  public LogNormalDistribution() {
    super(Nd4j.getDistributions().createLogNormal(0, 1), null);
  }

  /** Draws from the thread's generator. */
  public LogNormalDistribution(double mean, double deviation) {
    super(Nd4j.getDistributions().createLogNormal(mean, deviation), null);
  }

  /** Draws from {@code random}. */
  public LogNormalDistribution(Random random, double mean, double deviation) {
    super(Nd4j.getDistributions().createLogNormal(mean, deviation), random);
  }
}
