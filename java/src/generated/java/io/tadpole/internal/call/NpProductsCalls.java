// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Products of vectors, matrices and tensors. */
public final class NpProductsCalls {
  private static final int TABLE = 23 << 16;

  private NpProductsCalls() {}
}
