// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Views and layouts. No element is read, so none is sent. */
public final class ViewCalls {
  private static final int TABLE = 16 << 16;

  private ViewCalls() {}

  /** The layout of a new array. */
  public static Layout dense(String op, long[] shape, char order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.integer(order);
      Reply reply = call.run(TABLE | 0);
      return reply.layout();
    }
  }

  /** A layout that must lie inside {@code capacity} elements. */
  public static Layout strided(
      String op, long[] shape, long[] strides, long offset, char order, long capacity) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.integers(strides);
      call.integer(offset);
      call.integer(order);
      call.integer(capacity);
      Reply reply = call.run(TABLE | 1);
      return reply.layout();
    }
  }

  /** The part that points and intervals choose. */
  public static INDArray select(String op, INDArray x, long[] indices) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(indices);
      Reply reply = call.run(TABLE | 2);
      return reply.view(viewed);
    }
  }

  /** The same, of a bare layout. */
  public static Layout selectLayout(String op, Layout layout, long[] indices) {
    try (Call call = Call.begin(op)) {
      call.layout(layout);
      call.integers(indices);
      Reply reply = call.run(TABLE | 3);
      return reply.layout();
    }
  }

  /** One position along an axis, without that axis. */
  public static INDArray slice(String op, INDArray x, long axis, long index) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      call.integer(index);
      Reply reply = call.run(TABLE | 4);
      return reply.view(viewed);
    }
  }

  /** A run of positions along an axis. */
  public static INDArray narrow(String op, INDArray x, long axis, long start, long count) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      call.integer(start);
      call.integer(count);
      Reply reply = call.run(TABLE | 5);
      return reply.view(viewed);
    }
  }

  /** A row, or a column. */
  public static Layout matrixLine(
      String op, Layout matrix, boolean column, long index, boolean keepRank) {
    try (Call call = Call.begin(op)) {
      call.layout(matrix);
      call.flag(column);
      call.integer(index);
      call.flag(keepRank);
      Reply reply = call.run(TABLE | 6);
      return reply.layout();
    }
  }

  /** Another shape, or null if that takes a copy. */
  public static @Nullable INDArray reshape(String op, INDArray x, long[] shape, char order) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(shape);
      call.integer(order);
      Reply reply = call.run(TABLE | 7);
      return reply.none() ? null : reply.view(viewed);
    }
  }

  /** The axes in another order. */
  public static INDArray permute(String op, INDArray x, int[] axes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(axes);
      Reply reply = call.run(TABLE | 8);
      return reply.view(viewed);
    }
  }

  /** The axes in reverse. */
  public static Layout transpose(String op, Layout layout) {
    try (Call call = Call.begin(op)) {
      call.layout(layout);
      Reply reply = call.run(TABLE | 9);
      return reply.layout();
    }
  }

  /** Two axes exchanged. */
  public static INDArray swapAxes(String op, INDArray x, long first, long second) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(first);
      call.integer(second);
      Reply reply = call.run(TABLE | 10);
      return reply.view(viewed);
    }
  }

  /** The elements in reverse along axes. */
  public static INDArray flip(String op, INDArray x, int[] axes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(axes);
      Reply reply = call.run(TABLE | 11);
      return reply.view(viewed);
    }
  }

  /** Repeats to {@code shape}. */
  public static INDArray broadcastTo(String op, INDArray x, long[] shape) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(shape);
      Reply reply = call.run(TABLE | 12);
      return reply.view(viewed);
    }
  }

  /** One of the tensors that span {@code axes}. */
  public static INDArray tensorAlong(String op, INDArray x, long index, int[] axes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(index);
      call.integers(axes);
      Reply reply = call.run(TABLE | 13);
      return reply.view(viewed);
    }
  }

  /** The number of tensors that span {@code axes}. */
  public static long tensorCount(String op, Layout layout, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.layout(layout);
      call.integers(axes);
      Reply reply = call.run(TABLE | 14);
      return reply.integer();
    }
  }

  /** ND4J's words for a layout. */
  public static long[] shapeInfo(String op, Layout layout, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.layout(layout);
      call.row(dtype);
      Reply reply = call.run(TABLE | 15);
      return reply.integers();
    }
  }

  /** The position of an element under such words. */
  public static long shapeInfoPosition(String op, long[] words, long[] indices) {
    try (Call call = Call.begin(op)) {
      call.integers(words);
      call.integers(indices);
      Reply reply = call.run(TABLE | 16);
      return reply.integer();
    }
  }

  /** The position of an element. */
  public static long position(String op, Layout layout, long[] indices) {
    try (Call call = Call.begin(op)) {
      call.layout(layout);
      call.integers(indices);
      Reply reply = call.run(TABLE | 17);
      return reply.integer();
    }
  }

  /** A part with strides of its own. */
  public static INDArray subArray(
      String op, INDArray x, long[] begins, long[] shape, long[] strides) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(begins);
      call.integers(shape);
      call.integers(strides);
      Reply reply = call.run(TABLE | 18);
      return reply.view(viewed);
    }
  }

  /** A new axis of extent 1. */
  public static INDArray expandDims(String op, INDArray x, long axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      Reply reply = call.run(TABLE | 19);
      return reply.view(viewed);
    }
  }

  /** Drops an axis of extent 1, or all such. */
  public static INDArray squeeze(String op, INDArray x, @Nullable Long axis) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      if (axis == null) {
        call.none();
      } else {
        call.integer(axis);
      }
      Reply reply = call.run(TABLE | 20);
      return reply.view(viewed);
    }
  }

  /** Moves an axis to before {@code start}. */
  public static INDArray rollAxis(String op, INDArray x, long axis, long start) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      call.integer(start);
      Reply reply = call.run(TABLE | 21);
      return reply.view(viewed);
    }
  }

  /** The axes of {@code pattern}, in which null is a new one. */
  public static INDArray shuffleAxes(String op, INDArray x, List<@Nullable Long> pattern) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      for (var patternItem : call.list(pattern)) {
        if (patternItem == null) {
          call.none();
        } else {
          call.integer(patternItem);
        }
      }
      Reply reply = call.run(TABLE | 22);
      return reply.view(viewed);
    }
  }

  /** Equal parts along an axis. */
  public static List<INDArray> split(String op, INDArray x, long axis, long count) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      call.integer(count);
      Reply reply = call.run(TABLE | 23);
      return reply.list(() -> reply.view(viewed));
    }
  }

  /** Parts of the given sizes along an axis. */
  public static List<INDArray> splitSizes(String op, INDArray x, long axis, long[] sizes) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integer(axis);
      call.integers(sizes);
      Reply reply = call.run(TABLE | 24);
      return reply.list(() -> reply.view(viewed));
    }
  }

  /** A block of {@code sizes} from {@code begins}. */
  public static INDArray block(
      String op, INDArray x, long[] begins, long[] sizes, long @Nullable [] steps) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(begins);
      call.integers(sizes);
      if (steps == null) {
        call.none();
      } else {
        call.integers(steps);
      }
      Reply reply = call.run(TABLE | 25);
      return reply.view(viewed);
    }
  }

  /** TensorFlow's strided slice. */
  public static INDArray stridedSlice(
      String op, INDArray x, long[] begins, long[] ends, long[] steps, SliceMasks masks) {
    try (Call call = Call.begin(op)) {
      Value viewed = call.viewed(x);
      call.integers(begins);
      call.integers(ends);
      call.integers(steps);
      call.record(masks).write(call);
      Reply reply = call.run(TABLE | 26);
      return reply.view(viewed);
    }
  }

  /** The indices of the element that is {@code number} when counting in {@code order}. */
  public static long[] unravel(String op, long[] shape, long number, char order) {
    try (Call call = Call.begin(op)) {
      call.integers(shape);
      call.integer(number);
      call.integer(order);
      Reply reply = call.run(TABLE | 27);
      return reply.integers();
    }
  }

  /** Whether two shapes broadcast together. */
  public static boolean broadcastable(String op, long[] a, long[] b) {
    try (Call call = Call.begin(op)) {
      call.integers(a);
      call.integers(b);
      Reply reply = call.run(TABLE | 28);
      return reply.flag();
    }
  }

  /** The shape that two broadcast to. */
  public static long[] broadcastShapes(String op, long[] a, long[] b) {
    try (Call call = Call.begin(op)) {
      call.integers(a);
      call.integers(b);
      Reply reply = call.run(TABLE | 29);
      return reply.integers();
    }
  }
}
