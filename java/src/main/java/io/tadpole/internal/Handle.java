package io.tadpole.internal;

/** The part of an array that the engine sees: how every package reaches an array's storage. */
public abstract class Handle {
  // Not volatile: a value's fields are final, so a racing reader sees the old one or the new one
  // whole.
  private Value value;

  protected Handle(Value value) {
    this.value = value;
  }

  /** Returns the present value of {@code array}, which is an {@code INDArray}. */
  public static Value valueOf(Object array) {
    return ((Handle) array).value;
  }

  /** Gives {@code array} another value. Views that were taken earlier keep theirs. */
  public static void replace(Object array, Value value) {
    ((Handle) array).value = value;
  }
}
