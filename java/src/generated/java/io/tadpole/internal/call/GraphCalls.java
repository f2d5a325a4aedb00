// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declared ops: their results' outlines, their values and their gradients. */
public final class GraphCalls {
  private static final int TABLE = 6 << 16;

  private GraphCalls() {}

  /** What can be said of {@code operation} before it runs. */
  public static Described describe(String op, Operation operation, List<Outline> operands) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.record(operandsItem).write(call);
      }
      Reply reply = call.run(TABLE | 0);
      return Described.read(reply.record());
    }
  }

  /** A copy of what is fed to the variable {@code name}, in its type. */
  public static INDArray castForVariable(String op, INDArray x, DataType dtype, String name) {
    try (Call call = Call.begin(op)) {
      call.array(x);
      call.row(dtype);
      call.text(name);
      Reply reply = call.run(TABLE | 1);
      return reply.array();
    }
  }

  /** The result, as a new array. */
  public static INDArray compute(String op, Operation operation, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** The result, which may be a view of an operand. */
  public static Evaluated evaluate(String op, Operation operation, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 3);
      return Evaluated.read(reply.record());
    }
  }

  /** The results, as new arrays, in training and with the random numbers of {@code key}. */
  public static List<INDArray> computeAll(
      String op, Operation operation, List<INDArray> operands, long key) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      call.integer(key);
      Reply reply = call.run(TABLE | 4);
      return reply.list(() -> reply.array());
    }
  }

  /**
   * The first {@code most} of the results and the notes, each of which may be a view of an operand.
   */
  public static List<Evaluated> evaluateAll(
      String op, Operation operation, List<INDArray> operands, Run run, long most) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      call.record(run).write(call);
      call.integer(most);
      Reply reply = call.run(TABLE | 5);
      return reply.list(() -> Evaluated.read(reply.record()));
    }
  }

  /**
   * The gradient for each operand that is {@code wanted} and has one. It may be a view of one of
   * those that have arrived.
   */
  public static List<@Nullable Evaluated> backward(
      String op, Operation operation, Trail trail, List<Boolean> wanted) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      call.record(trail).write(call);
      for (var wantedItem : call.list(wanted)) {
        call.flag(wantedItem);
      }
      Reply reply = call.run(TABLE | 6);
      return reply.list(() -> reply.none() ? null : Evaluated.read(reply.record()));
    }
  }

  /** Adds the first operand's gradient to {@code total}, for an op that adds to a part. */
  public static INDArray accumulate(String op, Operation operation, Trail trail, INDArray total) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      call.record(trail).write(call);
      call.target(total);
      call.run(TABLE | 7);
      return total;
    }
  }

  /** The derivative at {@code x}, times {@code gradient} if there is one. */
  public static INDArray slope(
      String op, Operation operation, INDArray x, @Nullable INDArray gradient) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      call.array(x);
      if (gradient == null) {
        call.none();
      } else {
        call.array(gradient);
      }
      Reply reply = call.run(TABLE | 8);
      return reply.array();
    }
  }

  /** Writes the derivative at {@code x}, times {@code gradient} if there is one. */
  public static INDArray slopeInto(
      String op, Operation operation, INDArray x, @Nullable INDArray gradient, INDArray target) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      call.array(x);
      if (gradient == null) {
        call.none();
      } else {
        call.array(gradient);
      }
      call.overwritten(target);
      call.run(TABLE | 9);
      return target;
    }
  }
}
