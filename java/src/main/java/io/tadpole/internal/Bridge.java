package io.tadpole.internal;

import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command in one line, from any package: {@code Bridge.of(INDArray.class)}.
 *
 * <p>Each method takes the name that errors should give, the command, and its arguments in the
 * order that the command reads them. An argument is an array, a {@link Target}, {@link Value} or
 * {@link Layout}, a number, boolean, character or enum, a {@code long[]} or {@code int[]}, a string
 * or path, an {@link Optional}, or a collection or object array of these. Cast a lone object array
 * to {@code Object}, or Java will spread it.
 *
 * @param <A> {@code INDArray}, which this package cannot name
 */
public final class Bridge<A> {
  private static volatile @Nullable Facade facade;

  private final Class<A> arrayType;

  private Bridge(Class<A> arrayType) {
    this.arrayType = arrayType;
  }

  /**
   * Returns the bridge, after starting the facade beside {@code arrayType} if that has not
   * happened.
   */
  public static <A> Bridge<A> of(Class<A> arrayType) {
    try {
      Class.forName(
          arrayType.getPackageName().concat(".EngineFacade"), true, arrayType.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new LinkageError(
          "Tadpole's jar is incomplete. If it was minimised, keep all of its classes.", e);
    }
    return new Bridge<>(arrayType);
  }

  /** Called once, by the facade. */
  public static void install(Facade installed) {
    facade = installed;
  }

  static Facade facade() {
    return Objects.requireNonNull(facade);
  }

  /** Returns {@code argument}, or throws the exception that a caller gets for passing null. */
  public static <T> T required(String op, @Nullable T argument) {
    if (argument == null) {
      throw new NullPointerException(Caller.named(op + ": an argument is null."));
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
          Caller.named(
              op
                  + ": "
                  + path.toUri()
                  + " is not on the default file system. Use a local file and Files.copy."));
    }
    return path;
  }

  /** Returns the array of {@code value}. */
  public A wrap(Value value) {
    return arrayType.cast(facade().wrap(value));
  }

  /** Returns the argument that stands for an {@code INDArrayIndex[]} that chooses a view. */
  public long[] indexWords(String op, Object[] indices) {
    return facade().indexWords(op, indices);
  }

  /** Returns the public exception for an error that Java found. */
  public RuntimeException failure(ErrorKind kind, String op, String message) {
    return facade().failure(kind, op + ": " + message);
  }

  /** Runs a command, and returns its answer, or null if it has none. */
  public @Nullable Object run(String op, Command command, Object... arguments) {
    try (Call call = Call.begin(op)) {
      for (Object argument : arguments) {
        add(op, call, argument);
      }
      return call.run(command).next();
    }
  }

  /**
   * Returns an answer of the given class: Number, String, long[], Layout, List or the array type.
   */
  public <T> T get(Class<T> type, String op, Command command, Object... arguments) {
    return type.cast(Objects.requireNonNull(run(op, command, arguments)));
  }

  /** Returns a new array. */
  public A array(String op, Command command, Object... arguments) {
    return get(arrayType, op, command, arguments);
  }

  /** Returns new arrays, from a list or a tuple. */
  public List<A> arrays(String op, Command command, Object... arguments) {
    List<A> arrays = new ArrayList<>();
    for (Object item : get(List.class, op, command, arguments)) {
      arrays.add(arrayType.cast(item));
    }
    return arrays;
  }

  public long integer(String op, Command command, Object... arguments) {
    return get(Number.class, op, command, arguments).longValue();
  }

  public double real(String op, Command command, Object... arguments) {
    return get(Number.class, op, command, arguments).doubleValue();
  }

  public boolean flag(String op, Command command, Object... arguments) {
    return integer(op, command, arguments) != 0;
  }

  /**
   * Returns the view of {@code array} that a command makes from its layout, followed by the
   * arguments.
   */
  public A view(String op, Command command, A array, Object... arguments) {
    return wrap(
        Objects.requireNonNull(
            viewOrNull(op, command, Handle.valueOf(required(op, array)), arguments)));
  }

  /** Like {@link #view}, for a command that may find no view. */
  public @Nullable Value viewOrNull(String op, Command command, Value array, Object... arguments) {
    array.storage().checkOpen(op);
    try (Call call = Call.begin(op)) {
      call.layout(array.layout());
      for (Object argument : arguments) {
        add(op, call, argument);
      }
      Reply reply = call.run(command);
      return reply.isNone() ? null : array.view(reply.layout());
    }
  }

  private static Value valueOf(String op, Object array) {
    return required(op, array) instanceof Value value ? value : Handle.valueOf(array);
  }

  private static void add(String op, Call call, @Nullable Object given) {
    Object argument = required(op, given);
    if (argument instanceof Handle || argument instanceof Value) {
      call.input(valueOf(op, argument));
    } else if (argument instanceof Number number) {
      call.number(number);
    } else if (argument instanceof Enum<?> row) {
      call.row(row);
    } else if (argument instanceof long[] values) {
      call.integers(values);
    } else if (argument instanceof int[] values) {
      call.integers(values);
    } else if (argument instanceof Boolean flag) {
      call.flag(flag);
    } else if (argument instanceof Character character) {
      call.integer(character);
    } else if (argument instanceof Target target) {
      call.target(valueOf(op, target.array()));
    } else if (argument instanceof Layout layout) {
      call.layout(layout);
    } else {
      addRare(op, call, argument);
    }
  }

  private static void addRare(String op, Call call, Object argument) {
    if (argument instanceof Optional<?> optional) {
      if (optional.isPresent()) {
        add(op, call, optional.get());
      } else {
        call.none();
      }
    } else if (argument instanceof String text) {
      call.text(text);
    } else if (argument instanceof Path path) {
      call.text(local(op, path).toString());
    } else if (argument instanceof Collection<?> items) {
      addRare(op, call, items.toArray());
    } else if (argument instanceof Object[] items) {
      call.list(items.length);
      for (Object item : items) {
        add(op, call, item);
      }
    } else {
      throw new IllegalArgumentException(
          op + ": a " + argument.getClass().getName() + " cannot be an argument.");
    }
  }
}
