package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Random;

/** The successes in a number of trials. */
public class BinomialDistribution extends Distribution {
  /** Draws from the thread's generator. */
  public BinomialDistribution(int trials, double p) {
    super(Nd4j.getDistributions().createBinomial(trials, p), null);
  }

  /** Draws from {@code random}. */
  public BinomialDistribution(Random random, int trials, double p) {
    super(Nd4j.getDistributions().createBinomial(trials, p), random);
  }

  /** Has a probability for each element, which broadcasts to the sample. */
  public BinomialDistribution(int trials, INDArray p) {
    super(Nd4j.getDistributions().createBinomial(trials, p), null);
  }
}
