// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum InverseSide {
  NEITHER,
  LEFT,
  RIGHT,
}
