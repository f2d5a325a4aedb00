package io.tadpole;

/**
 * Native memory that the limit or the system refused. Nothing was changed, and later calls work.
 */
public class NativeMemoryException extends ND4JException {
  private static final long serialVersionUID = 1;

  /** Makes an exception with no message. */
  public NativeMemoryException() {
    super();
  }

  /** Makes an exception that says {@code message}. */
  public NativeMemoryException(String message) {
    super(message);
  }

  /** Makes an exception that says {@code message} and has a cause. */
  public NativeMemoryException(String message, Throwable cause) {
    super(message, cause);
  }
}
