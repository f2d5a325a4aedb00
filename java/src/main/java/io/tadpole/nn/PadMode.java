package io.tadpole.nn;

/** What fills the border of a padded array. */
public enum PadMode {
  /** One value: {@code 0 0 | 1 2 3}. */
  CONSTANT,
  /** The array mirrored about its edge element: {@code 3 2 | 1 2 3}. */
  REFLECT,
  /** The array mirrored about its edge: {@code 2 1 | 1 2 3}. */
  SYMMETRIC
}
