// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum Special {
  DIGAMMA,
  POLYGAMMA,
  ZETA,
  LOWER_GAMMA,
  UPPER_GAMMA,
  BETA,
}
