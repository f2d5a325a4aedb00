// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Sorting, searching and sets. */
public final class NpSetsCalls {
  private static final int TABLE = 21 << 16;

  private NpSetsCalls() {}
}
