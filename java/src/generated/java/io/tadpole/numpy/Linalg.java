// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Linear algebra on the last two axes, over any leading ones: the functions of {@code Np.linalg}.
 */
public final class Linalg {
  Linalg() {}
}
