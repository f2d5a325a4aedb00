package io.tadpole.nn;

/** Holds the choices of {@link Pooling2DConfig}. */
public final class Pooling2D {
  private Pooling2D() {}

  /** What a mean is divided by. */
  public enum Divisor {
    /** The elements of the window that lie in the input. */
    EXCLUDE_PADDING,
    /** All elements of the window, as in PyTorch. */
    INCLUDE_PADDING
  }

  /** ND4J's kinds of pooling. */
  public enum Pooling2DType {
    /** The largest value. */
    MAX,
    /** The mean. */
    AVG,
    /** A norm, which {@code Convolution.pooling2D} and the op object offer. */
    PNORM
  }
}
