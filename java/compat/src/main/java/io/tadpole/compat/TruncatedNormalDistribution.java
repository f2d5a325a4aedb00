package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** A normal distribution cut at two deviations from its mean. */
public class TruncatedNormalDistribution extends Distribution {
  /** Has the mean 0 and the deviation 1 before the cut. */
  public TruncatedNormalDistribution() {
    super(Nd4j.getDistributions().createTruncatedNormal(0, 1), null);
  }

  /** Draws from the thread's generator. */
  public TruncatedNormalDistribution(double mean, double deviation) {
    super(Nd4j.getDistributions().createTruncatedNormal(mean, deviation), null);
  }

  /** Draws from {@code random}. */
  public TruncatedNormalDistribution(Random random, double mean, double deviation) {
    super(Nd4j.getDistributions().createTruncatedNormal(mean, deviation), random);
  }
}
