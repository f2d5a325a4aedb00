package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** One kind of call, made for each of its data types in each layout. */
public final class Call {
  interface Body {
    Object apply(Inputs in) throws Exception;
  }

  /** A row of docs/differences.md, and the types for which it explains another outcome. */
  public record Difference(String topic, List<DataType> types) {}

  public final String name;
  public final List<DataType> types;
  public final List<Difference> differences = new ArrayList<>();
  private final Body body;
  private boolean copiesViews;
  private boolean showsOrder;
  private boolean refused;
  private double tolerance;

  Call(String name, List<DataType> types, Body body) {
    this.name = name;
    this.types = types;
    this.body = body;
  }

  /** Allows the libraries to differ as the row {@code topic} says, for these types or for all. */
  Call differs(String topic, DataType... only) {
    differences.add(new Difference(topic, only.length == 0 ? types : List.of(only)));
    return this;
  }

  /** Gives ND4J plain copies, because it misreads views in this call. */
  Call nd4jNeedsCopies() {
    copiesViews = true;
    return this;
  }

  /** Compares the order of the result too, for operands that are not views. */
  Call ordered() {
    showsOrder = true;
    return this;
  }

  /** Expects an exception, and compares its class. */
  Call refused() {
    refused = true;
    return this;
  }

  /** Allows for ND4J computing this call with FLOAT constants or intermediates. */
  Call singlePrecision() {
    tolerance = 2e-5;
    return this;
  }

  public boolean isRefused() {
    return refused;
  }

  /** The error allowed, relative to the larger of the value and 1. */
  public double tolerance(DataType type) {
    return type == DataType.HALF
        ? 1e-2
        : type == DataType.DOUBLE ? Math.max(tolerance, 1e-11) : 2e-5;
  }

  public String key(DataType type, Layout layout) {
    return name + " " + type + " " + layout;
  }

  /**
   * Makes the call, and describes in one line its result and then its operands. The result is
   * written to in between, so the operands show both in-place calls and views.
   */
  public String outcome(DataType type, Layout layout, boolean onNd4j) {
    Inputs in = new Inputs(name.hashCode(), type, layout, onNd4j && copiesViews);
    Object result;
    try {
      result = body.apply(in);
    } catch (Exception e) {
      return "throws " + e.getClass().getSimpleName();
    }
    StringJoiner line = new StringJoiner(" | ").add(describe(result));
    if (result instanceof INDArray array && !array.isEmpty()) {
      if (showsOrder && !layout.isView()) {
        line.add("order " + array.ordering());
      }
      long[] first = new long[array.rank()];
      double other = Double.parseDouble(element(array, first)) == 1 ? 0 : 1;
      if (array.rank() == 0) {
        array.putScalar(0, other);
      } else {
        array.putScalar(first, other);
      }
    }
    in.made.forEach(operand -> line.add(describe(operand)));
    return line.toString();
  }

  static String describe(Object value) {
    StringJoiner words = new StringJoiner(" ");
    if (value instanceof INDArray array) {
      long[] shape = array.shape();
      words.add(array.dataType() + Arrays.toString(shape).replace(" ", ""));
      for (long i = 0; !array.isEmpty() && i < array.length(); i++) {
        words.add(element(array, unravel(i, shape)));
      }
    } else if (value != null && value.getClass().isArray()) {
      words.add(value.getClass().getSimpleName());
      for (int i = 0; i < Array.getLength(value); i++) {
        words.add(describe(Array.get(value, i)));
      }
    } else if (value instanceof List<?> list) {
      list.forEach(item -> words.add(describe(item)));
    } else if (value instanceof Number) {
      words.add(value.getClass().getSimpleName()).add(value.toString());
    } else {
      words.add(String.valueOf(value).replace("\n", "\\n").replace(' ', '_'));
    }
    return words.toString();
  }

  private static String element(INDArray array, long[] index) {
    double value = index.length == 0 ? array.getDouble(0) : array.getDouble(index);
    return array.dataType().isFPType() ? Double.toString(value) : Long.toString((long) value);
  }

  private static long[] unravel(long position, long[] shape) {
    long[] index = new long[shape.length];
    for (int axis = shape.length - 1; axis >= 0; axis--) {
      index[axis] = position % shape[axis];
      position /= shape[axis];
    }
    return index;
  }
}
