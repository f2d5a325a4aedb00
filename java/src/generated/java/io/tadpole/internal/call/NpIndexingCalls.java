// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Taking and putting elements by their indices. */
public final class NpIndexingCalls {
  private static final int TABLE = 20 << 16;

  private NpIndexingCalls() {}
}
