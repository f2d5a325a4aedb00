package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import io.tadpole.internal.memory.Value;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What every package needs around its calls: checks of arguments, arrays and exceptions. */
public final class Bridge {
  private static final Facade FACADE;

  static {
    // The public package installs its facade as this enum is initialised.
    var unused = DataType.values();
    FACADE = Objects.requireNonNull(Facade.installed());
  }

  private Bridge() {}

  /** Returns {@code argument}, or throws the exception that a caller gets for passing null. */
  public static <T> T required(String op, @Nullable T argument) {
    if (argument == null) {
      throw new NullPointerException(Caller.name(op) + ": an argument is null.");
    }
    return argument;
  }

  /** Returns the path of {@code file}. */
  public static Path path(String op, File file) {
    try {
      return required(op, file).toPath();
    } catch (InvalidPathException e) {
      throw new IllegalArgumentException(op + ": " + e.getMessage(), e);
    }
  }

  /** Returns {@code path}, or refuses one that the engine would take for another file. */
  public static Path local(String op, Path path) {
    if (!required(op, path).getFileSystem().equals(FileSystems.getDefault())) {
      throw new IllegalArgumentException(
          Caller.name(op)
              + ": "
              + path.toUri()
              + " is not on the default file system. Use a local file and Files.copy.");
    }
    return path;
  }

  /** Returns the array of {@code value}. */
  public static INDArray wrap(Value value) {
    return FACADE.wrap(value);
  }

  /** Returns a new array of a Java array of primitives, of any depth. */
  public static INDArray copyOf(String op, Object data) {
    return FACADE.copyOf(op, data);
  }

  /** Returns the argument that stands for an {@code INDArrayIndex[]} that chooses a view. */
  public static long[] indexWords(String op, Object[] indices) {
    return FACADE.indexWords(op, indices);
  }

  /** Returns the public exception for an error. */
  public static RuntimeException failure(ErrorKind kind, String op, String message) {
    return FACADE.failure(kind, Caller.name(op) + ": " + message);
  }
}
