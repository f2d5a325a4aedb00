// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Functions of each element that take options, and the data types. */
public final class NpElementsCalls {
  private static final int TABLE = 15 << 16;

  private NpElementsCalls() {}
}
