package io.tadpole;

/** The base of Tadpole's own exceptions, under ND4J's name. */
public class ND4JException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public ND4JException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public ND4JException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public ND4JException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Makes an exception that has a cause, and says what that says. */
  public ND4JException(Throwable cause) {
    super(cause);
  }
}
