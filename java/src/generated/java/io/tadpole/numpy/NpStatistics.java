// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Quantiles, histograms and covariances. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpStatistics extends NpReductions permits NpBuilding {
  NpStatistics() {}
}
