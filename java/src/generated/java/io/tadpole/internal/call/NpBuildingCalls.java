// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Making and joining arrays. */
public final class NpBuildingCalls {
  private static final int TABLE = 18 << 16;

  private NpBuildingCalls() {}
}
