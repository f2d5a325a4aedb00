package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.NpMovingCalls;
import io.tadpole.internal.call.ViewCalls;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Calls a Java function on each vector along an axis. */
final class AlongAxis {
  private static final String OP = "applyAlongAxis";

  private AlongAxis() {}

  static INDArray apply(Function<INDArray, ?> function, int axis, INDArray arr) {
    required(OP, function);
    INDArray lanes = NpMovingCalls.moveaxis(OP, arr, axis, -1);
    long[] outer = Arrays.copyOf(lanes.shape(), lanes.rank() - 1);
    long count = LongStream.of(outer).reduce(1, (a, b) -> a * b);
    if (count == 0) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          OP,
          "the shape " + Arrays.toString(arr.shape()) + " has no vector along axis " + axis + ".");
    }
    INDArray first = JavaData.asArray(OP, function.apply(part(lanes, outer, 0)), null);
    long[] shape = LongStream.concat(LongStream.of(outer), LongStream.of(first.shape())).toArray();
    INDArray results = ArrayCalls.zeros(OP, first.dataType(), shape, 'c');
    // An empty array can have more vectors than could ever be visited.
    long visits = arr.length() == 0 && results.length() == 0 ? 0 : count;
    for (long i = 0; i < visits; i++) {
      Object result = i == 0 ? first : function.apply(part(lanes, outer, i));
      Subscripts.set(OP, part(results, outer, i), "...", result);
    }
    int place = Math.floorMod(axis, arr.rank());
    int[] from = IntStream.range(outer.length, shape.length).toArray();
    int[] to = IntStream.range(place, place + first.rank()).toArray();
    return NpMovingCalls.moveAxes(OP, results, from, to);
  }

  /** Returns the view at the {@code number}th setting, in c order, of the leading axes. */
  private static INDArray part(INDArray whole, long[] leading, long number) {
    INDArray part = whole;
    long rest = number;
    for (int axis = leading.length - 1; axis >= 0; axis--) {
      part = ViewCalls.slice(OP, part, axis, rest % leading[axis]);
      rest /= leading[axis];
    }
    return part;
  }
}
