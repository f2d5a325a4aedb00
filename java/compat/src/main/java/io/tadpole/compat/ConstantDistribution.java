package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;

/** The distribution of one value. */
public class ConstantDistribution extends Distribution {
  /** Always gives {@code value}. */
  public ConstantDistribution(double value) {
    super(Nd4j.getDistributions().createConstant(value), null);
  }
}
