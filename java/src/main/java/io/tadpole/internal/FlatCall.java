package io.tadpole.internal;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The short way to run an element-wise op, for small operands of one type whose elements lie alike
 * and side by side. Describing their layouts to the engine would cost several times the op.
 *
 * <p>Each method returns the target, or a new array if there is none. It returns null, having
 * written nothing, whenever the op needs a full {@link Call}, which is also the one to report any
 * error.
 */
public final class FlatCall {
  /** The operands and the result each take a third of the block's start. */
  private static final int PART_BYTES = Storage.SMALL_BYTES;

  private static final DType[] TYPES = DType.values();

  private FlatCall() {}

  public static @Nullable Value unary(UnaryOp row, Value x, @Nullable Value target) {
    return run(FlatForm.UNARY, row.ordinal(), x, null, 0, target);
  }

  /** {@code operand} is an {@code INDArray} or a number. */
  public static @Nullable Value binary(
      BinaryOp row, Value x, @Nullable Object operand, @Nullable Value target) {
    if (operand instanceof Handle) {
      return run(FlatForm.ARRAYS, row.ordinal(), x, Handle.valueOf(operand), 0, target);
    }
    // A double holds these exactly.
    if (operand instanceof Double || operand instanceof Float || operand instanceof Integer) {
      return run(
          FlatForm.ARRAY_AND_NUMBER,
          row.ordinal(),
          x,
          null,
          ((Number) operand).doubleValue(),
          target);
    }
    return null;
  }

  private static @Nullable Value run(
      FlatForm form, int row, Value x, @Nullable Value y, double number, @Nullable Value target) {
    Layout layout = x.layout();
    DType type = x.storage().type;
    byte[] first = x.storage().heap();
    if (first == null || !layout.isPlain) {
      return null;
    }
    byte[] second = y == null ? first : y.storage().type == type ? heapIfAlike(y, layout) : null;
    byte[] written = target == null ? first : heapIfAlike(target, layout);
    if (second == null || written == null) {
      return null;
    }
    int length = (int) layout.length();
    int width = x.storage().width;
    Call call = Call.claim();
    try {
      ByteBuffer block = call.ownBlock;
      block.put(0, first, (int) layout.offset() * width, length * width);
      if (y != null) {
        block.put(PART_BYTES, second, (int) y.layout().offset() * width, length * width);
      }
      int output =
          Natives.flat(form.ordinal(), row, type.ordinal(), call.ownAddress, length, number);
      if (output < 0 || (target != null && target.storage().type != TYPES[output])) {
        return null;
      }
      int outputWidth = ElementBits.width(TYPES[output]);
      if (target != null) {
        block.get(
            2 * PART_BYTES,
            written,
            (int) target.layout().offset() * outputWidth,
            length * outputWidth);
        return target;
      }
      byte[] result = new byte[length * outputWidth];
      block.get(2 * PART_BYTES, result);
      return new Value(
          new Storage(TYPES[output], result.length, true, result), layout.atStart(), false);
    } finally {
      call.release();
    }
  }

  private static byte @Nullable [] heapIfAlike(Value array, Layout layout) {
    return array.layout().differsOnlyInOffset(layout) ? array.storage().heap() : null;
  }
}
