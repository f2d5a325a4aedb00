package io.tadpole.numpy;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.NpBuildingCalls;
import io.tadpole.internal.call.NpByHandCalls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers, Java arrays and lists as arrays. */
final class JavaData {
  private static final int MOST_AXES = 32;

  private JavaData() {}

  static @Nullable DataType dtype(String op, Keywords keywords) {
    Keywords.check(op, keywords, "dtype");
    return keywords.get(op, "dtype", DataType.class);
  }

  static INDArray copy(String op, Object data, @Nullable DataType dtype) {
    if (data instanceof INDArray array) {
      return ArrayCalls.copy(op, array, dtype == null ? array.dataType() : dtype, array.ordering());
    }
    return asArray(op, data, dtype);
  }

  static INDArray asArray(String op, Object data, @Nullable DataType dtype) {
    INDArray array = read(op, data, 0);
    if (dtype == null || dtype == array.dataType()) {
      return array;
    } else if (data instanceof INDArray) {
      return copy(op, data, dtype);
    }
    try (array) {
      return NpByHandCalls.numbersAs(op, array, dtype);
    }
  }

  private static INDArray read(String op, Object data, int depth) {
    if (required(op, data) instanceof INDArray array) {
      return array;
    } else if (data instanceof Number) {
      return NpBuildingCalls.full(op, new long[0], data, null, null);
    } else if (data instanceof Boolean flag) {
      return ArrayCalls.full(op, DataType.BOOL, new long[0], 'c', flag ? 1 : 0);
    } else if (holdsPrimitives(data.getClass())) {
      return Bridge.copyOf(op, data);
    } else if (data instanceof Object[] items) {
      return readList(op, Arrays.asList(items), depth);
    } else if (data instanceof List<?> items) {
      return readList(op, items, depth);
    }
    throw Bridge.failure(
        ErrorKind.ARGUMENT,
        op,
        "a "
            + data.getClass().getSimpleName()
            + " makes no array. Use numbers or booleans, in Java arrays or lists.");
  }

  private static boolean holdsPrimitives(Class<?> type) {
    return type.isArray()
        ? holdsPrimitives(type.getComponentType())
        : type.isPrimitive() && type != char.class;
  }

  private static INDArray readList(String op, List<?> items, int depth) {
    if (depth == MOST_AXES) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT, op, "the lists are nested past the limit of " + MOST_AXES + " axes.");
    } else if (!items.isEmpty() && items.stream().allMatch(JavaData::isWhole)) {
      return Bridge.copyOf(op, items.stream().mapToLong(it -> ((Number) it).longValue()).toArray());
    } else if (items.stream().allMatch(it -> isWhole(it) || isFloat(it))) {
      return Bridge.copyOf(
          op, items.stream().mapToDouble(it -> ((Number) it).doubleValue()).toArray());
    } else if (items.stream().allMatch(Boolean.class::isInstance)) {
      boolean[] flags = new boolean[items.size()];
      int next = 0;
      for (Object item : items) {
        flags[next++] = (Boolean) item;
      }
      return Bridge.copyOf(op, flags);
    }
    List<INDArray> parts = new ArrayList<>();
    for (Object item : items) {
      parts.add(read(op, item, depth + 1));
    }
    return NpBuildingCalls.stack(op, parts, 0);
  }

  static boolean isWhole(@Nullable Object item) {
    return item instanceof Integer
        || item instanceof Long
        || item instanceof Short
        || item instanceof Byte;
  }

  private static boolean isFloat(@Nullable Object item) {
    return item instanceof Double || item instanceof Float;
  }
}
