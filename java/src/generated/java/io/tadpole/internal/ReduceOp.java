// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum ReduceOp {
  SUM,
  PROD,
  MEAN,
  MAX,
  MIN,
  ARG_MAX,
  ARG_MIN,
  VAR,
  POPULATION_VAR,
  STD,
  POPULATION_STD,
  NORM1,
  NORM2,
  ALL,
  ANY,
  COUNT_NON_ZERO,
  ;

  static {
    Tables.find("ReduceOp", values());
  }
}
