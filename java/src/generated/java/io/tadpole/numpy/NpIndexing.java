// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Taking and putting elements by their indices. Call these through {@code Np}; this class only
 * groups them.
 */
public abstract sealed class NpIndexing extends NpMoving permits NpSets {
  NpIndexing() {}
}
