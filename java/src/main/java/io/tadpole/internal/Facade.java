package io.tadpole.internal;

/** What this package needs from the public one, which it must not depend on. */
public interface Facade {
  /** Returns a new {@code INDArray} of {@code value}. */
  Object wrap(Value value);

  /** Returns the words that the engine takes for an {@code INDArrayIndex[]} that chooses a view. */
  long[] indexWords(String op, Object[] indices);

  /** Returns the public exception for an error of the engine. */
  RuntimeException failure(ErrorKind kind, String message);
}
