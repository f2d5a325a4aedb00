// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Filters, interpolation and polynomials. */
public final class NpSignalsCalls {
  private static final int TABLE = 22 << 16;

  private NpSignalsCalls() {}
}
