package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.Facade;
import io.tadpole.internal.memory.Value;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Makes the public arrays and exceptions for the package of calls. */
final class EngineFacade extends Facade {

  @Override
  protected INDArray wrap(Value value) {
    return new NativeArray(value);
  }

  @Override
  protected INDArray copyOf(String op, Object data) {
    return Transfers.fromNested(op, data);
  }

  @Override
  protected long[] indexWords(String op, Object[] indices) {
    if (NDArrayIndex.anyListed(Bridge.required(op, (INDArrayIndex[]) indices))) {
      throw new IllegalArgumentException(
          op + ": a list of indices does not make a view. Use points and intervals.");
    }
    return NDArrayIndex.encode(op, (INDArrayIndex[]) indices);
  }

  @Override
  protected RuntimeException failure(ErrorKind kind, String message) {
    return switch (kind) {
      case ARGUMENT, NARROWING -> new IllegalArgumentException(message);
      case STATE -> new IllegalStateException(message);
      case SHAPE -> new ND4JIllegalStateException(message);
      case ARITHMETIC -> new ArithmeticException(message);
      case SIZE -> new ND4JArraySizeException(message);
      case MEMORY, EXCESS -> new NativeMemoryException(message);
      case FORMAT -> new ArrayFormatException(message);
      case IO -> new UncheckedIOException(message, new IOException(message));
      case MISSING -> new UncheckedIOException(message, new FileNotFoundException(message));
      case INTERNAL -> new ND4JException(message);
    };
  }
}
