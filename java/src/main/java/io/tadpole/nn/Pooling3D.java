package io.tadpole.nn;

/** Holds the choices of {@link Pooling3DConfig}. */
public final class Pooling3D {
  private Pooling3D() {}

  /** ND4J's kinds of pooling. */
  public enum Pooling3DType {
    /** The largest value. */
    MAX,
    /** The mean. */
    AVG,
    /** A norm, which no method offers. */
    PNORM
  }
}
