// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/**
 * Linear algebra on the last two axes, over any leading ones: the functions of {@code Np.linalg}.
 */
public final class NpLinalgCalls {
  private static final int TABLE = 25 << 16;

  private NpLinalgCalls() {}
}
