// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum UpdateRule {
  SGD,
  NESTEROVS,
  ADAM,
  ADA_MAX,
  NADAM,
  AMS_GRAD,
  ADA_BELIEF,
  ADA_GRAD,
  ADA_DELTA,
  RMS_PROP,
}
