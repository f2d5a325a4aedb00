package io.tadpole.parity.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The calls to compare. The build compiles this package twice: as it is, and with ND4J's imports in
 * place of Tadpole's.
 */
public abstract class Calls {
  /** The exit status of {@link #main} when the library's native code cannot load. */
  public static final int NO_NATIVE_LIBRARY = 77;

  static final DataType[] INTEGERS = {DataType.INT, DataType.LONG, DataType.SHORT, DataType.UBYTE};

  private final List<Call> calls = new ArrayList<>();

  public static List<Call> list() {
    return Stream.of(
            new ArithmeticCalls(),
            new FunctionCalls(),
            new ReductionCalls(),
            new IndexingCalls(),
            new ShapeCalls(),
            new CreationCalls(),
            new AlgebraCalls(),
            new HabitCalls(),
            new OrderCalls(),
            new HelperCalls(),
            new UtilityCalls(),
            new LearningCalls(),
            new LossFunctionCalls(),
            new DifferenceCalls())
        .flatMap((Calls group) -> group.calls.stream())
        .toList();
  }

  /** Writes the outcome of every call to the file {@code args[0]}. This runs on ND4J. */
  public static void main(String[] args) throws IOException {
    try {
      Nd4j.zeros(1);
    } catch (LinkageError e) {
      e.printStackTrace();
      System.exit(NO_NATIVE_LIBRARY);
    }
    try (PrintStream out = new PrintStream(args[0], UTF_8)) {
      for (Call call : list()) {
        for (DataType type : call.types) {
          for (Layout layout : Layout.values()) {
            // The key goes first, so that the file names a call that crashes the JVM.
            out.print(call.key(type, layout) + "\t");
            out.println(call.outcome(type, layout, true));
          }
        }
      }
    }
    System.exit(0);
  }

  /** Adds a call that does not depend on the type of its operands, or has none. */
  Call once(String name, Call.Body body) {
    return add(name, body, DataType.FLOAT);
  }

  Call floats(String name, Call.Body body) {
    return add(name, body, DataType.FLOAT, DataType.DOUBLE);
  }

  Call signed(String name, Call.Body body) {
    return add(name, body, DataType.FLOAT, DataType.DOUBLE, DataType.INT, DataType.LONG);
  }

  Call numbers(String name, Call.Body body) {
    return add(
        name,
        body,
        DataType.FLOAT,
        DataType.DOUBLE,
        DataType.HALF,
        DataType.INT,
        DataType.LONG,
        DataType.SHORT,
        DataType.UBYTE);
  }

  Call any(String name, Call.Body body) {
    return add(
        name, body, DataType.FLOAT, DataType.DOUBLE, DataType.INT, DataType.LONG, DataType.BOOL);
  }

  Call add(String name, Call.Body body, DataType... types) {
    Call call = new Call(name, List.of(types), body);
    calls.add(call);
    return call;
  }
}
