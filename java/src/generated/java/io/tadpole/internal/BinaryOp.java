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
  EPS,
  REMAINDER,
  FLOOR_MOD,
  FLOOR_DIV,
  SQUARED_DIFFERENCE,
  AMAX,
  AMIN,
  ATAN2,
  LOG_BASE,
  STEP,
  LEAKY_RELU,
  LEAKY_RELU_DERIVATIVE,
  ELU_DERIVATIVE,
  BIT_SHIFT,
  BIT_SHIFT_RIGHT,
  BIT_SHIFT_ROTL,
  BIT_SHIFT_ROTR,
  ;

  static {
    Tables.find("BinaryOp", values());
  }
}
