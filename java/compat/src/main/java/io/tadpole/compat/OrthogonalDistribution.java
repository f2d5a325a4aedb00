package io.tadpole.compat;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;

/** Random matrices whose rows or columns, whichever are fewer, are orthogonal. */
public class OrthogonalDistribution extends Distribution {
  /** Gives them the length {@code gain}. */
  public OrthogonalDistribution(double gain) {
    super(Nd4j.getDistributions().createOrthogonal(gain), null);
  }
}
