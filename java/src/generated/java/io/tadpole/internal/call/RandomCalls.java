// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;

/** Random arrays. Each command takes the 64-bit key of its draw. */
public final class RandomCalls {
  private static final int TABLE = 11 << 16;

  private RandomCalls() {}

  /** Draws from a law with two parameters. */
  public static INDArray draw(
      String op,
      Law law,
      double first,
      double second,
      long key,
      DataType dtype,
      long[] shape,
      char order) {
    try (Call call = Call.begin(op)) {
      call.row(law);
      call.real(first);
      call.real(second);
      call.integer(key);
      call.row(dtype);
      call.integers(shape);
      call.integer(order);
      Reply reply = call.run(TABLE | 0);
      return reply.array();
    }
  }

  /** Writes such draws. */
  public static INDArray fill(
      String op, Law law, double first, double second, long key, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.row(law);
      call.real(first);
      call.real(second);
      call.integer(key);
      call.target(target);
      call.run(TABLE | 1);
      return target;
    }
  }

  /** Draws each element with parameters of its own. */
  public static INDArray drawEach(
      String op, Law law, INDArray first, INDArray second, long key, DataType dtype, long[] shape) {
    try (Call call = Call.begin(op)) {
      call.row(law);
      call.array(first);
      call.array(second);
      call.integer(key);
      call.row(dtype);
      call.integers(shape);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** Draws elements of {@code source} by weight. */
  public static INDArray choice(
      String op, INDArray source, INDArray weights, long key, long[] shape) {
    try (Call call = Call.begin(op)) {
      call.array(source);
      call.array(weights);
      call.integer(key);
      call.integers(shape);
      Reply reply = call.run(TABLE | 3);
      return reply.array();
    }
  }

  /** Shuffles arrays by one permutation. There are {@code axes} for each, or one list for all. */
  public static void shuffle(String op, List<INDArray> arrays, List<int[]> axes, long key) {
    try (Call call = Call.begin(op)) {
      for (var arraysItem : call.list(arrays)) {
        call.target(arraysItem);
      }
      for (var axesItem : call.list(axes)) {
        call.integers(axesItem);
      }
      call.integer(key);
      call.run(TABLE | 4);
    }
  }
}
