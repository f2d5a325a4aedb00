package io.tadpole.autodiff;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * An optimiser's settings. {@link BaseUpdater} lists Tadpole's, and a program may write its own.
 */
public interface IUpdater {
  /** Returns how many elements of state {@code parameters} parameters need. */
  long stateSize(long parameters);

  /**
   * Returns an optimiser that keeps its state in {@code state}, a vector of {@link #stateSize}
   * elements or null if that is 0. The state is set for a first step if {@code initialize} is set.
   */
  GradientUpdater instantiate(@Nullable INDArray state, boolean initialize);

  /** Returns the learning rate at a step, or NaN if it has none. */
  default double getLearningRate(int iteration, int epoch) {
    return Double.NaN;
  }

  /** Returns whether it has a learning rate. */
  default boolean hasLearningRate() {
    return !Double.isNaN(getLearningRate(0, 0));
  }
}
