package io.tadpole.bench.worker;

/** Says that a row needs something, such as a model, that this machine does not have. */
public final class Skipped extends RuntimeException {
  /** What a worker's answer then starts with. */
  public static final String PREFIX = "skipped: ";

  private static final long serialVersionUID = 1;

  public Skipped(String reason) {
    super(reason);
  }
}
