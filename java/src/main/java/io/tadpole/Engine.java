package io.tadpole;

import io.tadpole.internal.ArrayCommand;
import io.tadpole.internal.BinaryOp;
import io.tadpole.internal.Bridge;
import io.tadpole.internal.Call;
import io.tadpole.internal.Caller;
import io.tadpole.internal.FlatCall;
import io.tadpole.internal.Handle;
import io.tadpole.internal.KnownLayouts;
import io.tadpole.internal.ReduceOp;
import io.tadpole.internal.UnaryOp;
import io.tadpole.internal.Value;

/**
 * The calls that small arrays make in loops, written out so that they box nothing. Everything else
 * goes through {@link #BRIDGE}. {@code op} is the name that the caller typed, for error messages.
 */
final class Engine {
  static final Bridge<INDArray> BRIDGE = Bridge.of(INDArray.class);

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
    if (flat != null) {
      return new NativeArray(flat);
    }
    try (Call call = Call.begin(op)) {
      return new NativeArray(call.row(row).input(value(op, x)).run(ArrayCommand.UNARY).array());
    }
  }

  /** Returns a new array if {@code dup} is set, else {@code x} overwritten. */
  static INDArray unary(String op, UnaryOp row, INDArray x, boolean dup) {
    return dup ? unary(op, row, x) : unary(op, row, x, x);
  }

  static INDArray unary(String op, UnaryOp row, INDArray x, INDArray result) {
    if (FlatCall.unary(row, value(op, x), value(op, result)) != null) {
      return result;
    }
    try (Call call = Call.begin(op)) {
      call.row(row).input(value(op, x)).overwritten(value(op, result)).run(ArrayCommand.UNARY_INTO);
      return result;
    }
  }

  /** Each operand is an array or a number. */
  static INDArray binary(String op, BinaryOp row, Object a, Object b) {
    Value flat = a instanceof NativeArray ? FlatCall.binary(row, Handle.valueOf(a), b, null) : null;
    if (flat != null) {
      return new NativeArray(flat);
    }
    try (Call call = Call.begin(op)) {
      return new NativeArray(
          operand(op, operand(op, call.row(row), a), b).run(ArrayCommand.BINARY).array());
    }
  }

  static INDArray binary(String op, BinaryOp row, Object a, Object b, INDArray result) {
    if (a instanceof NativeArray
        && FlatCall.binary(row, Handle.valueOf(a), b, value(op, result)) != null) {
      return result;
    }
    try (Call call = Call.begin(op)) {
      operand(op, operand(op, call.row(row), a), b)
          .overwritten(value(op, result))
          .run(ArrayCommand.BINARY_INTO);
      return result;
    }
  }

  /** Returns a new array if {@code dup} is set, else {@code a} overwritten. */
  static INDArray binary(String op, BinaryOp row, INDArray a, Object b, boolean dup) {
    return dup ? binary(op, row, a, b) : binary(op, row, a, b, a);
  }

  static INDArray binaryInDefaultOrder(String op, BinaryOp row, INDArray a, Object b) {
    return binary(op, row, Layouts.inDefaultOrder(op, a), b);
  }

  /**
   * Returns {@code y} cast to the type of {@code x} if that is an integer type and {@code y} has
   * fractions, for the functions in which ND4J lets the left type win even then.
   */
  static INDArray truncatedFor(String op, INDArray x, INDArray y) {
    DataType left = typeOf(value(op, x));
    return left.isIntType() && typeOf(value(op, y)).isFPType()
        ? copy(op, y, left, y.ordering())
        : y;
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
    try (Call call = Call.begin(op)) {
      operand(op, call.overwritten(value(op, target)), source)
          .run(source instanceof Number ? ArrayCommand.FILL : ArrayCommand.ASSIGN);
      return target;
    }
  }

  private static Call operand(String op, Call call, Object operand) {
    return operand instanceof Number number ? call.number(number) : call.input(value(op, operand));
  }

  static INDArray reduce(String op, ReduceOp row, INDArray x, boolean keepDims, int[] axes) {
    try (Call call = Call.begin(op)) {
      call.row(row).input(value(op, x)).integers(Bridge.required(op, axes)).flag(keepDims);
      return new NativeArray(call.run(ArrayCommand.REDUCE).array());
    }
  }

  /** Returns a Double, as ND4J does, unless that would lose digits of an integer. */
  static Number reduceToNumber(String op, ReduceOp row, INDArray x) {
    Number result;
    try (Call call = Call.begin(op)) {
      result = call.row(row).input(value(op, x)).run(ArrayCommand.REDUCE_TO_NUMBER).number();
    }
    return result instanceof Double || Math.abs(result.doubleValue()) >= 0x1p53
        ? result
        : (Number) result.doubleValue();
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

  static INDArray copy(String op, Object array, DataType type, char order) {
    try (Call call = Call.begin(op)) {
      call.input(array instanceof Value given ? given : value(op, array))
          .row(Bridge.required(op, type))
          .integer(order);
      return new NativeArray(call.run(ArrayCommand.COPY).array());
    }
  }

  /**
   * Writes {@code result}, which must have the same shape, to {@code target}, and returns the
   * target.
   */
  static INDArray store(String op, INDArray result, INDArray target) {
    try (Call call = Call.begin(op)) {
      call.overwritten(value(op, target)).input(value(op, result)).run(ArrayCommand.STORE);
      return target;
    }
  }

  /** Returns {@code size}, or refuses one that an {@code int} or a Java array cannot take. */
  static int toInt(String op, long size) {
    if (size < Integer.MIN_VALUE || size > Integer.MAX_VALUE) {
      throw new ND4JArraySizeException(
          Caller.named(
              op
                  + ": "
                  + size
                  + " does not fit in an int. Use the methods that give a long, or work in"
                  + " parts."));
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
