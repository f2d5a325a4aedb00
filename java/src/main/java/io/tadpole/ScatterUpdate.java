package io.tadpole;

/** Holds the operations of {@link Nd4j#scatterUpdate}. */
public final class ScatterUpdate {
  private ScatterUpdate() {}

  /** How an update meets the value that is there. */
  public enum UpdateOp {
    /** The sum. */
    ADD,
    /** The value less the update. */
    SUBTRACT,
    /** The product. */
    MULTIPLY,
    /** The value over the update. */
    DIVIDE,
    /** The update less the value. */
    REVERSE_SUBTRACT,
    /** The update over the value. */
    REVERSE_DIVIDE,
    /** The update. */
    ASSIGN
  }
}
