package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.GradientUpdater;
import io.tadpole.autodiff.IUpdater;
import org.jspecify.annotations.Nullable;

/**
 * An optimiser at work on one array, with its state in an array that the caller gives. {@link
 * IUpdater#instantiate} does the same in one call.
 */
public abstract class StatefulUpdater<T extends IUpdater> implements GradientUpdater {
  private final T config;
  private @Nullable GradientUpdater working;

  StatefulUpdater(T config) {
    this.config = config;
    working = config.stateSize(1) == 0 ? config.instantiate(null, true) : null;
  }

  /** Returns the settings. */
  public T getConfig() {
    return config;
  }

  /**
   * Keeps the state in {@code state}, which is set for a first step if {@code initialize} is set.
   * The gradients' shape and order play no part.
   */
  public void setStateViewArray(INDArray state, long[] shape, char order, boolean initialize) {
    working = config.instantiate(state, initialize);
  }

  @Override
  public void applyUpdater(INDArray gradient, int iteration, int epoch) {
    if (working == null) {
      throw new IllegalStateException(
          "applyUpdater: there is no state. Call setStateViewArray first.");
    }
    working.applyUpdater(gradient, iteration, epoch);
  }
}
