// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declared ops: their results' outlines, their values and their gradients. */
public final class GraphCalls {
  private static final int TABLE = 7 << 16;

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

  /** The result, as a new array. */
  public static INDArray compute(String op, Operation operation, List<INDArray> operands) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.array(operandsItem);
      }
      Reply reply = call.run(TABLE | 1);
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
      Reply reply = call.run(TABLE | 2);
      return Evaluated.read(reply.record());
    }
  }

  /** The gradient for the operand at {@code wanted}, which may be a view of {@code gradient}. */
  public static Evaluated backward(
      String op,
      Operation operation,
      List<Held> operands,
      @Nullable INDArray result,
      INDArray gradient,
      long wanted) {
    try (Call call = Call.begin(op)) {
      operation.write(call);
      for (var operandsItem : call.list(operands)) {
        call.record(operandsItem).write(call);
      }
      if (result == null) {
        call.none();
      } else {
        call.array(result);
      }
      call.array(gradient);
      call.integer(wanted);
      Reply reply = call.run(TABLE | 3);
      return Evaluated.read(reply.record());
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
      Reply reply = call.run(TABLE | 4);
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
      call.run(TABLE | 5);
      return target;
    }
  }
}
