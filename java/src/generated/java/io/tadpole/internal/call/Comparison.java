// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum Comparison {
  EQUAL,
  NOT_EQUAL,
  GREATER,
  GREATER_OR_EQUAL,
  LESS,
  LESS_OR_EQUAL,
  NAN,
  INFINITE,
  FINITE,
  NOT_FINITE,
}
