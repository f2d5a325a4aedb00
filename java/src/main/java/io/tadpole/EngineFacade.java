package io.tadpole;

import io.tadpole.internal.Bridge;
import io.tadpole.internal.Caller;
import io.tadpole.internal.ErrorKind;
import io.tadpole.internal.Facade;
import io.tadpole.internal.Value;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Gives the internal package the public types that it cannot name. Loaded by {@link Bridge#of}. */
final class EngineFacade implements Facade {
  static {
    Bridge.install(new EngineFacade());
  }

  private EngineFacade() {}

  @Override
  public Object wrap(Value value) {
    return new NativeArray(value);
  }

  @Override
  public long[] indexWords(String op, Object[] indices) {
    if (NDArrayIndex.anyListed(Bridge.required(op, (INDArrayIndex[]) indices))) {
      throw new IllegalArgumentException(
          op + ": a list of indices does not make a view. Use points and intervals.");
    }
    return NDArrayIndex.encode(op, (INDArrayIndex[]) indices);
  }

  @Override
  public RuntimeException failure(ErrorKind kind, String given) {
    String message = Caller.named(given);
    return switch (kind) {
      case ARGUMENT -> new IllegalArgumentException(message);
      case STATE -> new IllegalStateException(message);
      case SHAPE -> new ND4JIllegalStateException(message);
      case ARITHMETIC -> new ArithmeticException(message);
      case SIZE -> new ND4JArraySizeException(message);
      case MEMORY -> new NativeMemoryException(message);
      case FORMAT -> new ArrayFormatException(message);
      case IO -> new UncheckedIOException(message, new IOException(message));
      case MISSING -> new UncheckedIOException(message, new FileNotFoundException(message));
      case INTERNAL -> new ND4JException(message);
    };
  }
}
