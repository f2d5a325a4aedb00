// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum ErrorKind {
  ARGUMENT,
  STATE,
  SHAPE,
  ARITHMETIC,
  SIZE,
  MEMORY,
  EXCESS,
  FORMAT,
  IO,
  MISSING,
  INTERNAL,
  NARROWING,
}
