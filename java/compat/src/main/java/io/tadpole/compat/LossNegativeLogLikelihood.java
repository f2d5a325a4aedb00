package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** The same as {@link LossMCXENT}. */
public class LossNegativeLogLikelihood extends LossMCXENT {
  private static final long serialVersionUID = 1;

  /** Counts all outputs alike. */
  public LossNegativeLogLikelihood() {
    super(null);
  }

  /** Takes a row with a weight for each output. */
  public LossNegativeLogLikelihood(@Nullable INDArray weights) {
    super(weights);
  }
}
