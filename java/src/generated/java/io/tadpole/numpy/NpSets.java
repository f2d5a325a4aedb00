// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/** Sorting, searching and sets. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpSets extends NpIndexing permits NpSignals {
  NpSets() {}
}
