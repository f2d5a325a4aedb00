package io.tadpole.autodiff;

import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/**
 * A graph's random numbers: a new key for each run of an op that needs one. The first comes from
 * Nd4j's generator, and only when it is needed, so other graphs leave that generator alone.
 */
final class Keys {
  /** Odd, and with bits that scatter the keys. */
  private static final long STEP = 0x9E37_79B9_7F4A_7C15L;

  private @Nullable Long last;

  /** Draws the state unless there is one, and returns it. */
  synchronized long start() {
    if (last == null) {
      last = Nd4j.getRandom().nextLong() - STEP;
    }
    return last;
  }

  synchronized long next() {
    last = start() + STEP;
    return last;
  }

  /** Returns all of the state, which is null until a key has been drawn. */
  synchronized @Nullable Long state() {
    return last;
  }

  synchronized void restore(@Nullable Long state) {
    last = state;
  }
}
