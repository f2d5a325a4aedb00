package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.IntervalIndex;
import io.tadpole.NDArrayIndexAll;
import io.tadpole.NewAxis;
import io.tadpole.PointIndex;
import io.tadpole.SpecifiedIndex;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.IndexPart;
import io.tadpole.internal.call.NpByHandCalls;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import java.util.List;

/** Hands the parts of an index to the engine, which reads and resolves them. */
final class Subscripts {
  private Subscripts() {}

  static INDArray get(String op, INDArray a, Object... index) {
    // Java spreads a lone int[][] over the parameters, though it is one array of indices.
    boolean isSpread = required(op, index).getClass().getComponentType().isArray();
    List<IndexPart> parts = isSpread ? List.of(part(op, index)) : parts(op, index, index.length);
    return Results.of(NpByHandCalls.get(op, a, parts), List.of(a));
  }

  static INDArray set(String op, INDArray a, Object... indexAndValue) {
    int last = required(op, indexAndValue).length - 1;
    if (last < 1) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT, op, "give an index and then a value. \"...\" is the whole array.");
    }
    Object value = indexAndValue[last];
    if (!(value instanceof Number || value instanceof INDArray)) {
      value = JavaData.asArray(op, value, required(op, a).dataType());
    }
    return NpByHandCalls.set(op, a, parts(op, indexAndValue, last), value);
  }

  private static List<IndexPart> parts(String op, Object[] index, int count) {
    return Arrays.stream(index, 0, count).map(entry -> part(op, entry)).toList();
  }

  private static IndexPart part(String op, Object entry) {
    if (entry instanceof String || JavaData.isWhole(entry)) {
      return text(entry.toString());
    } else if (entry instanceof NewAxis) {
      return text("None");
    } else if (entry instanceof NDArrayIndexAll) {
      return text(":");
    } else if (entry instanceof PointIndex point) {
      return part(op, point.offset());
    } else if (entry instanceof IntervalIndex interval) {
      String end = interval.end() == Long.MIN_VALUE ? "" : Long.toString(interval.end());
      return text(interval.offset() + ":" + end + ":" + interval.stride());
    } else if (entry instanceof SpecifiedIndex listed) {
      return part(op, listed.getIndexes());
    } else if (entry instanceof List<?> list && list.isEmpty()) {
      return text("[]");
    }
    return new IndexPart(null, JavaData.asArray(op, entry, null));
  }

  private static IndexPart text(String text) {
    return new IndexPart(text, null);
  }
}
