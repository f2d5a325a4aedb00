// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** Quantiles, histograms and covariances. */
public final class NpStatisticsCalls {
  private static final int TABLE = 17 << 16;

  private NpStatisticsCalls() {}
}
