package io.tadpole;

/** Holds the modes of {@link Nd4j#pad}. */
public final class Pad {
  private Pad() {}

  /** What fills the border. */
  public enum Mode {
    /** One value: {@code 0 0 | 1 2 3}. */
    CONSTANT,
    /** The array mirrored about its edge element: {@code 3 2 | 1 2 3}. */
    REFLECT,
    /** The array mirrored about its edge: {@code 2 1 | 1 2 3}. */
    SYMMETRIC
  }
}
