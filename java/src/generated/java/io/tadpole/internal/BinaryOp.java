// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum BinaryOp {
  ADD,
  SUB,
  RSUB,
  MUL,
  DIV,
  RDIV,
  FMOD,
  MAX,
  MIN,
  POW,
  EQ,
  NEQ,
  GT,
  GTE,
  LT,
  LTE,
  AND,
  OR,
  XOR,
  ;

  static {
    Tables.find("BinaryOp", values());
  }
}
