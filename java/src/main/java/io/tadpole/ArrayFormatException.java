package io.tadpole;

/** A file, stream or buffer that is damaged or not of the expected format. */
public class ArrayFormatException extends ND4JException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public ArrayFormatException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public ArrayFormatException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public ArrayFormatException(String message, Throwable cause) {
    super(message, cause);
  }
}
