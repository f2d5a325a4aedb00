package io.tadpole;

/** A shape or a matrix that an operation cannot use. As in ND4J, it is no IllegalStateException. */
public class ND4JIllegalStateException extends ND4JException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public ND4JIllegalStateException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public ND4JIllegalStateException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public ND4JIllegalStateException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Makes an exception that has a cause, and says what that says. */
  public ND4JIllegalStateException(Throwable cause) {
    super(cause);
  }
}
