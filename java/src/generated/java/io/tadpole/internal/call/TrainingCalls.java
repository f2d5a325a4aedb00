// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.util.List;

/** The steps of the optimisers. */
public final class TrainingCalls {
  private static final int TABLE = 15 << 16;

  private TrainingCalls() {}

  /** How many numbers a rule remembers for each parameter. */
  public static long memory(String op, UpdateRule rule) {
    try (Call call = Call.begin(op)) {
      call.row(rule);
      Reply reply = call.run(TABLE | 0);
      return reply.integer();
    }
  }

  /** The L2 norm of all the elements of all the arrays. */
  public static double norm(String op, List<INDArray> arrays) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.array(arraysItem);
      }
      Reply reply = call.run(TABLE | 1);
      return reply.real();
    }
  }

  /** Overwrites {@code gradient} with the amount to subtract. */
  public static void apply(String op, Update update, INDArray gradient, INDArray state) {
    try (Call call = Call.begin(op)) {
      call.record(update).write(call);
      call.target(gradient);
      call.target(state);
      call.run(TABLE | 2);
    }
  }

  /** Moves {@code parameters} against {@code gradient}. */
  public static void step(
      String op,
      Update update,
      Penalties penalties,
      INDArray parameters,
      INDArray gradient,
      INDArray state) {
    try (Call call = Call.begin(op)) {
      call.record(update).write(call);
      call.record(penalties).write(call);
      call.target(parameters);
      call.array(gradient);
      call.target(state);
      call.run(TABLE | 3);
    }
  }
}
