package io.tadpole.misuse;

import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.ND4JException;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.VariableType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What must hold after one call. It is made before the call, and each check returns the fault that
 * it finds.
 */
final class Promise {
  private static final List<Class<? extends Exception>> DOCUMENTED =
      List.of(
          IllegalArgumentException.class,
          IllegalStateException.class,
          NullPointerException.class,
          ArithmeticException.class,
          NoSuchElementException.class,
          ND4JException.class,
          UncheckedIOException.class,
          IOException.class);

  private static final long MOST_ELEMENTS_READ = 10_000;

  private final Operands operands;
  private final List<Object[]> before;

  Promise(Operands operands) {
    this.operands = operands;
    before = operands.all.stream().map(Promise::contents).toList();
  }

  private static Object[] contents(INDArray array) {
    return array.wasClosed()
        ? new Object[0]
        : new Object[] {
          array.shape(), (array.isCompressed() ? array.dup() : array).toDoubleArray()
        };
  }

  Optional<String> afterRefusal(String name, Throwable thrown) {
    if (IntStream.range(0, before.size())
        .anyMatch(i -> !Arrays.deepEquals(before.get(i), contents(operands.all.get(i))))) {
      return Optional.of("changes an operand and then refuses");
    }
    return faultIn(name, thrown);
  }

  private static Optional<String> faultIn(String name, Throwable thrown) {
    // The base class itself stands for a bug in the engine, such as a panic.
    if (thrown.getClass() == ND4JException.class
        || DOCUMENTED.stream().noneMatch(kind -> kind.isInstance(thrown))) {
      return Optional.of("throws an undocumented " + thrown.getClass().getSimpleName());
    }
    return String.valueOf(thrown.getMessage()).startsWith(name + ": ")
        ? Optional.empty()
        : Optional.of("does not name itself");
  }

  Optional<String> afterReturn(Object result) {
    if (operands.readOnly.stream()
        .anyMatch(bytes -> !bytes.equals(ByteBuffer.allocate(bytes.remaining())))) {
      return Optional.of("writes a read-only array");
    } else if (result instanceof INDArray array && array.length() <= MOST_ELEMENTS_READ) {
      try {
        // The engine checks a layout against its storage, while Java's element access trusts it.
        contents(array);
      } catch (RuntimeException e) {
        return Optional.of("returns an array that cannot be read: " + e);
      }
    } else if (result instanceof Expression expression) {
      return faultInDeferred("eval", expression::eval);
    } else if (result instanceof SDVariable variable) {
      return faultInDeferred("eval", variable::eval)
          .or(() -> faultInDeferred("calculateGradients", () -> differentiate(variable)));
    }
    return Optional.empty();
  }

  private static void differentiate(SDVariable loss) {
    if (loss.dataType().isFPType()) {
      loss.markAsLoss();
      List<String> trained =
          loss.getSameDiff().variables().stream()
              .filter(variable -> variable.getVariableType() == VariableType.VARIABLE)
              .map(SDVariable::name)
              .toList();
      try {
        loss.getSameDiff().calculateGradients(Map.of(), trained);
      } catch (UnsupportedOperationException e) {
        // Documented for this method alone, for an op that has no gradient.
        throw new IllegalStateException(e.getMessage(), e);
      }
    }
  }

  /** Expressions and graphs meet their arguments' values only when they run. */
  private static Optional<String> faultInDeferred(String name, Runnable work) {
    try {
      work.run();
      return Optional.empty();
    } catch (RuntimeException | OutOfMemoryError e) {
      return faultIn(name, e).map(fault -> "gives a result whose " + name + " " + fault + ": " + e);
    }
  }
}
