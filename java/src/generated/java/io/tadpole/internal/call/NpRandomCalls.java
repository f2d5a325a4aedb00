// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/**
 * Random numbers from {@code Np.defaultRng}. They follow NumPy's laws, and are not its numbers.
 * Threads may share a generator.
 */
public final class NpRandomCalls {
  private static final int TABLE = 27 << 16;

  private NpRandomCalls() {}
}
