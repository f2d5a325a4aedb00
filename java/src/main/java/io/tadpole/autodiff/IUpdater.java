package io.tadpole.autodiff;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * An optimiser's settings. {@link Sgd} and {@link Adam} are two, and a program may write its own.
 */
public interface IUpdater {
  /** Returns how many elements of state {@code parameters} parameters need. */
  long stateSize(long parameters);

  /**
   * Returns an optimiser that keeps its state in {@code state}, a vector of {@link #stateSize}
   * elements or null if that is 0. The state is zeroed if {@code initialize} is set.
   */
  GradientUpdater instantiate(@Nullable INDArray state, boolean initialize);
}
