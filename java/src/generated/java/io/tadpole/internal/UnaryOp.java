// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum UnaryOp {
  NEG,
  ABS,
  SQUARE,
  RELU,
  SQRT,
  EXP,
  LOG,
  TANH,
  SIGMOID,
  SIN,
  COS,
  ERF,
  NOT,
  IS_NON_ZERO,
  IS_NAN,
  IS_INFINITE,
  ;

  static {
    Tables.find("UnaryOp", values());
  }
}
