// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Products of vectors, matrices and tensors. Call these through {@code Np}; this class only groups
 * them.
 */
public abstract sealed class NpProducts extends NpSignals permits NpComplex {
  NpProducts() {}
}
