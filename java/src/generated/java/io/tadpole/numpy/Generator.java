// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.Random;

/**
 * Random numbers from {@code Np.defaultRng}. They follow NumPy's laws, and are not its numbers.
 * Threads may share a generator.
 */
public final class Generator extends Keys {
  Generator(Random keys) {
    super(keys);
  }
}
