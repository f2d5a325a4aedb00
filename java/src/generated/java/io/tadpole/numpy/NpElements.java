// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Functions of each element that take options, and the data types. Call these through {@code Np};
 * this class only groups them.
 */
public abstract sealed class NpElements extends NpUniversal permits NpReductions {
  NpElements() {}
}
