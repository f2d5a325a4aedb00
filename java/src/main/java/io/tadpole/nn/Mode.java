package io.tadpole.nn;

/** {@link PadMode} under the name that ND4J's {@code image().pad} takes. */
public enum Mode {
  /** One value. */
  CONSTANT,
  /** The array mirrored about its edge element. */
  REFLECT,
  /** The array mirrored about its edge. */
  SYMMETRIC
}
