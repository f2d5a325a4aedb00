package io.tadpole.autodiff;

import io.tadpole.INDArray;

/** An optimiser at work on one array of parameters. */
public interface GradientUpdater {
  /**
   * Overwrites {@code gradient} with the amount to subtract from the parameters. {@code iteration}
   * counts the earlier updates.
   */
  void applyUpdater(INDArray gradient, int iteration, int epoch);
}
