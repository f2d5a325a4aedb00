// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;

/** What the hand-written functions of {@code Np} call. */
public final class NpByHandCalls {
  private static final int TABLE = 31 << 16;

  private NpByHandCalls() {}

  /** What {@code index} selects. */
  public static Evaluated get(String op, INDArray a, List<IndexPart> index) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      for (var indexItem : call.list(index)) {
        call.record(indexItem).write(call);
      }
      Reply reply = call.run(TABLE | 0);
      return Evaluated.read(reply.record());
    }
  }

  /** Writes to what {@code index} selects. */
  public static INDArray set(String op, INDArray a, List<IndexPart> index, Object values) {
    try (Call call = Call.begin(op)) {
      call.target(a);
      for (var indexItem : call.list(index)) {
        call.record(indexItem).write(call);
      }
      call.arrayOrNumber(values);
      call.run(TABLE | 1);
      return a;
    }
  }

  /**
   * A copy of an array of a caller's numbers, refused if an integer {@code dtype} cannot hold one.
   */
  public static INDArray numbersAs(String op, INDArray numbers, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.array(numbers);
      call.row(dtype);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** The text that NumPy prints. */
  public static String printed(String op, INDArray a) {
    try (Call call = Call.begin(op)) {
      call.array(a);
      Reply reply = call.run(TABLE | 3);
      return reply.text();
    }
  }
}
