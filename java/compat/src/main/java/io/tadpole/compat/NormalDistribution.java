package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** A normal distribution. */
public class NormalDistribution extends Distribution {
  /** Has the mean 0 and the deviation 1. */
  public NormalDistribution() {
    super(Nd4j.getDistributions().createNormal(0, 1), null);
  }

  /** Draws from the thread's generator. */
  public NormalDistribution(double mean, double deviation) {
    super(Nd4j.getDistributions().createNormal(mean, deviation), null);
  }

  /** Draws from {@code random}. */
  public NormalDistribution(Random random, double mean, double deviation) {
    super(Nd4j.getDistributions().createNormal(mean, deviation), random);
  }

  /** Has a mean for each element, which broadcasts to the sample. */
  public NormalDistribution(INDArray mean, double deviation) {
    super(Nd4j.getDistributions().createNormal(mean, deviation), null);
  }
}
