// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Filters, interpolation and polynomials. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpSignals extends NpSets permits NpProducts {
  NpSignals() {}
}
