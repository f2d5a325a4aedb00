package io.tadpole.internal.call;

import io.tadpole.INDArray;
import io.tadpole.internal.memory.Value;
import org.jspecify.annotations.Nullable;

/** What calls need from the public package, whose types they name but do not use. */
public abstract class Facade {
  private static volatile @Nullable Facade installed;

  /** Called once, as {@code DataType} is initialised. */
  public static void install(Facade facade) {
    installed = facade;
  }

  static @Nullable Facade installed() {
    return installed;
  }

  /** Returns a new array of {@code value}. */
  protected abstract INDArray wrap(Value value);

  /** Returns a new array of a Java array of primitives, of any depth. */
  protected abstract INDArray copyOf(String op, Object data);

  /** Returns the words that the engine takes for an {@code INDArrayIndex[]} that chooses a view. */
  protected abstract long[] indexWords(String op, Object[] indices);

  /** Returns the public exception for an error of the engine. */
  protected abstract RuntimeException failure(ErrorKind kind, String message);
}
