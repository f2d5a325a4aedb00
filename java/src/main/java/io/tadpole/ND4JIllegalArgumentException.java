package io.tadpole;

/** A bad argument, for programs that throw or catch ND4J's exception of this name. */
public class ND4JIllegalArgumentException extends ND4JException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public ND4JIllegalArgumentException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public ND4JIllegalArgumentException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public ND4JIllegalArgumentException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Makes an exception that has a cause, and says what that says. */
  public ND4JIllegalArgumentException(Throwable cause) {
    super(cause);
  }
}
