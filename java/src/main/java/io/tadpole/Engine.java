package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FlatCall;
import io.tadpole.internal.call.KnownLayouts;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;

/**
 * The element-wise ops and lines that try a short way before the full call, and what the facade's
 * methods share. {@code op} is the name that the caller typed, for error messages.
 */
final class Engine {

  private static final DataType[] TYPES = DataType.values();

  private Engine() {}

  static Value value(String op, Object array) {
    return Handle.valueOf(Bridge.required(op, array));
  }

  static DataType typeOf(Value array) {
    return TYPES[array.storage().type().ordinal()];
  }

  static INDArray unary(String op, UnaryOp row, INDArray x) {
    Value flat = FlatCall.unary(row, value(op, x), null);
    return flat != null ? new NativeArray(flat) : ArrayCalls.unary(op, row, x);
  }

  static INDArray unary(String op, UnaryOp row, INDArray x, INDArray result) {
    return FlatCall.unary(row, value(op, x), value(op, result)) != null
        ? result
        : ArrayCalls.unaryInto(op, row, x, result);
  }

  /** Each operand is an array or a number. */
  static INDArray binary(String op, BinaryOp row, Object a, Object b) {
    Value flat = a instanceof NativeArray ? FlatCall.binary(row, Handle.valueOf(a), b, null) : null;
    return flat != null ? new NativeArray(flat) : ArrayCalls.binary(op, row, a, b);
  }

  static INDArray binary(String op, BinaryOp row, Object a, Object b, INDArray result) {
    return a instanceof NativeArray
            && FlatCall.binary(row, Handle.valueOf(a), b, value(op, result)) != null
        ? result
        : ArrayCalls.binaryInto(op, row, a, b, result);
  }

  /** For the ops whose results ND4J makes in the default order, and not in that of {@code a}. */
  static INDArray binaryInDefaultOrder(String op, BinaryOp row, INDArray a, Object b) {
    char order = Defaults.order;
    return value(op, a).layout().order() == order
        ? binary(op, row, a, b)
        : ArrayCalls.binaryWith(op, row, a, b, false, order);
  }

  /**
   * For the ops in which ND4J lets an integer {@code x} keep its type beside a float {@code y}.
   * Here it does so only if that changes no result.
   */
  static INDArray binaryInLeftType(
      String op, BinaryOp row, INDArray x, INDArray y, boolean inDefaultOrder) {
    if (typeOf(value(op, x)) == typeOf(value(op, y))) {
      return inDefaultOrder ? binaryInDefaultOrder(op, row, x, y) : binary(op, row, x, y);
    }
    return ArrayCalls.binaryWith(op, row, x, y, true, inDefaultOrder ? Defaults.order : null);
  }

  /**
   * Boxes a whole {@code double} parameter as an integer, so that an integer array keeps its type.
   */
  static Number wholeIfPossible(double value) {
    long whole = (long) value;
    return Double.compare((double) whole, value) == 0 && Math.abs(value) < 0x1p53
        ? (Number) whole
        : (Number) value;
  }

  /**
   * Writes {@code source}, an array to broadcast or a number, to {@code target}, and returns the
   * target.
   */
  static INDArray assign(String op, Object source, INDArray target) {
    return source instanceof Number number
        ? ArrayCalls.fill(op, target, number)
        : ArrayCalls.assign(op, (INDArray) source, target);
  }

  static INDArray reduce(String op, ReduceOp row, INDArray x, boolean keepDims, int[] axes) {
    return ArrayCalls.reduce(op, row, x, axes, keepDims);
  }

  /** Returns a Double, as ND4J does, unless that would lose digits of an integer. */
  static Number reduceToNumber(String op, ReduceOp row, INDArray x) {
    double sum = row == ReduceOp.SUM ? FlatCall.sum(value(op, x)) : Double.NaN;
    if (!Double.isNaN(sum)) {
      return sum;
    }
    Number result = ArrayCalls.reduceToNumber(op, row, x);
    return result instanceof Double || Math.abs(result.doubleValue()) >= 0x1p53
        ? result
        : (Number) result.doubleValue();
  }

  /** Writes {@code temporary} to {@code target}, closes it, and returns the target. */
  static INDArray moved(String op, INDArray temporary, INDArray target) {
    try (temporary) {
      return ArrayCalls.store(op, temporary, target);
    }
  }

  /** Returns row {@code index} as a view, or the column if {@code column} is set. */
  static INDArray matrixLine(
      String op, INDArray matrix, boolean column, long index, boolean keepDim) {
    Value whole = value(op, matrix);
    whole.storage().checkOpen(op);
    return new NativeArray(
        whole.view(KnownLayouts.line(op, whole.layout(), column, index, keepDim)));
  }

  static INDArray transpose(String op, INDArray array) {
    Value whole = value(op, array);
    whole.storage().checkOpen(op);
    return new NativeArray(whole.view(KnownLayouts.transpose(op, whole.layout())));
  }

  /** Returns {@code size}, or refuses one that an {@code int} or a Java array cannot take. */
  static int toInt(String op, long size) {
    if (size < Integer.MIN_VALUE || size > Integer.MAX_VALUE) {
      throw new ND4JArraySizeException(
          Caller.name(op)
              + ": "
              + size
              + " does not fit in an int. Use the methods that give a long, or work in"
              + " parts.");
    }
    return (int) size;
  }

  static long[] toLongs(String op, int[] values) {
    long[] longs = new long[Bridge.required(op, values).length];
    for (int i = 0; i < longs.length; i++) {
      longs[i] = values[i];
    }
    return longs;
  }
}
