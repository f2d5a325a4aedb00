// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/** Making and joining arrays. Call these through {@code Np}; this class only groups them. */
public abstract sealed class NpBuilding extends NpStatistics permits NpMoving {
  NpBuilding() {}
}
