// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum Resampler {
  NEAREST,
  TRIANGLE,
  CUBIC,
  GAUSSIAN,
  LANCZOS3,
  LANCZOS5,
  MITCHELL,
  COVERAGE,
  ADAPTIVE,
  LINEAR_CORNERS,
  LINEAR_ORIGIN,
  SHARP,
  SHARP_CORNERS,
  SHARP_ORIGIN,
}
