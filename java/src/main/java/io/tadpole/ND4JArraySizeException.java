package io.tadpole;

/** A size that is past a limit, such as that of a Java array. */
public class ND4JArraySizeException extends ND4JException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public ND4JArraySizeException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public ND4JArraySizeException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public ND4JArraySizeException(String message, Throwable cause) {
    super(message, cause);
  }
}
