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
  COUNT_ZERO,
  ZERO_FRACTION,
  SQUARED_NORM,
  NORM_MAX,
  AMAX,
  AMIN,
  ASUM,
  AMEAN,
  ARG_AMAX,
  ARG_AMIN,
  ENTROPY,
  SHANNON_ENTROPY,
  LOG_ENTROPY,
  ;

  static {
    Tables.find("ReduceOp", values());
  }
}
