package io.tadpole.internal.memory;

/** The part of an array that the engine sees: how every package reaches an array's storage. */
public abstract class Handle {
  private static long lastId;

  // Not volatile: a value's fields are final, so a racing reader sees the old one or the new one
  // whole.
  private Value value;

  /** 0 until someone asks, so that making an array touches no shared counter. */
  private long id;

  protected Handle(Value value) {
    this.value = value;
  }

  /** Returns the present value of {@code array}, which is an {@code INDArray}. */
  public static Value valueOf(Object array) {
    return ((Handle) array).value;
  }

  /** Returns a number that no other array of this process has. */
  public static synchronized long idOf(Object array) {
    Handle handle = (Handle) array;
    if (handle.id == 0) {
      handle.id = ++lastId;
    }
    return handle.id;
  }

  /** Gives {@code array} another value. Views that were taken earlier keep theirs. */
  public static void replace(Object array, Value value) {
    ((Handle) array).value = value;
  }
}
