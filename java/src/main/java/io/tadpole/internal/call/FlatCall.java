package io.tadpole.internal.call;

import io.tadpole.internal.load.Natives;
import io.tadpole.internal.memory.Budget;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.ElementBits;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.NativeMemory;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The short way to run an op on small operands of one type whose elements lie side by side.
 * Describing their layouts to the engine would cost several times the op.
 *
 * <p>Each method returns the target, or a new array if there is none. It returns null, having
 * written nothing, whenever the op needs a full {@link Call}, which is also the one to report any
 * error.
 */
public final class FlatCall {
  /** The block has a part for each operand from the heap, and then the results. */
  private static final int PART_BYTES = Storage.SMALL_BYTES;

  private static final int RESULTS = 2 * PART_BYTES;

  /** Past this, an element-wise op takes so long that a full call adds little. */
  private static final int MOST_BYTES = 32 << 10;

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
    DType type = x.storage().type();
    if (!layout.isPlain
        || (y != null && !(y.storage().type() == type && isAlike(y, layout)))
        || (target != null && !isAlike(target, layout))) {
      return null;
    }
    byte[] first = x.storage().heap();
    byte[] second = y == null ? first : y.storage().heap();
    byte[] written = target == null ? first : target.storage().heap();
    if (first == null || second == null || written == null) {
      return runPinned(form, row, x, y, number, target);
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
      if (output < 0 || (target != null && target.storage().type() != TYPES[output])) {
        return null;
      }
      int outputWidth = ElementBits.width(TYPES[output]);
      if (target != null) {
        block.get(
            RESULTS, written, (int) target.layout().offset() * outputWidth, length * outputWidth);
        return target;
      }
      return result(block, TYPES[output], layout.at(0));
    } finally {
      call.release();
    }
  }

  /** For arrays in native memory. Its pins and addresses would add a third to the smallest ops. */
  private static @Nullable Value runPinned(
      FlatForm form, int row, Value x, @Nullable Value y, double number, @Nullable Value target) {
    Layout layout = x.layout();
    DType type = x.storage().type();
    if (layout.length() * x.storage().width > MOST_BYTES
        || (target != null && !target.storage().isWritable())) {
      return null;
    }
    int length = (int) layout.length();
    Call call = Call.claim();
    NativeMemory made;
    DType output;
    try {
      long first = call.elements(x, 0);
      long second = y == null ? first : call.elements(y, PART_BYTES);
      // Results for the heap take the first operand's place in the block.
      byte[] heap = target == null ? null : target.storage().heap();
      long written = target == null ? 0 : heap != null ? call.ownAddress : call.pinned(target);
      if (first == 0 || second == 0 || (target != null && written == 0)) {
        return null;
      }
      int wanted = target == null ? -1 : target.storage().type().ordinal();
      int given =
          Natives.flatPinned(
              form.ordinal(),
              row,
              type.ordinal(),
              call.ownAddress,
              length,
              first,
              second,
              number,
              written,
              wanted);
      if (given < 0) {
        return null;
      }
      output = TYPES[given];
      ByteBuffer block = call.ownBlock;
      int width = ElementBits.width(output);
      if (target != null) {
        if (heap != null) {
          block.get(0, heap, (int) target.layout().offset() * width, length * width);
        }
        return target;
      }
      int bytes = length * width;
      if (bytes <= PART_BYTES) {
        return result(block, output, layout.at(0));
      }
      made = new NativeMemory(block.getLong(RESULTS), block.getLong(RESULTS + 8), bytes, bytes);
    } finally {
      call.release();
    }
    Storage storage = new Storage(output, (long) length * ElementBits.width(output), true, made);
    Budget.check();
    return new Value(storage, layout.at(0), false);
  }

  /** Returns the sum of all elements, or NaN where the other methods return null. */
  public static double sum(Value x) {
    Layout layout = x.layout();
    byte[] elements = x.storage().heap();
    if (elements == null || !layout.isPlain) {
      return Double.NaN;
    }
    int width = x.storage().width;
    int bytes = (int) layout.length() * width;
    Call call = Call.claim();
    try {
      call.ownBlock.put(0, elements, (int) layout.offset() * width, bytes);
      return Natives.flatSum(x.storage().type().ordinal(), call.ownAddress, bytes);
    } finally {
      call.release();
    }
  }

  /**
   * Returns {@code mmul} of two arrays, if it was {@linkplain #noteProduct noted} for their
   * layouts.
   */
  public static @Nullable Value product(Value a, Value b) {
    byte[] first = a.storage().heap();
    byte[] second = b.storage().heap();
    DType type = a.storage().type();
    if (first == null || second == null || type != b.storage().type()) {
      return null;
    }
    Layout left = a.layout();
    Layout right = b.layout();
    Layout layout = KnownLayouts.find(KnownLayouts.PRODUCT, left, right);
    if (layout == null) {
      return null;
    }
    int width = a.storage().width;
    int depth = (int) right.extent(0);

    Call call = Call.claim();
    try {
      ByteBuffer block = call.ownBlock;
      block.put(0, first, (int) left.offset() * width, (int) left.length() * width);
      block.put(PART_BYTES, second, (int) right.offset() * width, (int) right.length() * width);
      boolean done =
          Natives.flatProduct(
              type.ordinal(),
              call.ownAddress,
              (int) left.length() / depth,
              depth,
              (int) right.length() / depth,
              left.order() == 'f',
              right.order() == 'f',
              layout.order() == 'f');
      return done ? result(block, type, layout) : null;
    } finally {
      call.release();
    }
  }

  /** Notes the layout that a full call gave {@code mmul} of two arrays. */
  public static void noteProduct(Value a, Value b, Value product) {
    if (isSmallMatrix(a) && isSmallMatrix(b) && product.storage().heap() != null) {
      KnownLayouts.remember(KnownLayouts.PRODUCT, a.layout(), b.layout(), product.layout());
    }
  }

  private static boolean isSmallMatrix(Value array) {
    return array.layout().isPlain && array.layout().rank() > 0 && array.storage().heap() != null;
  }

  private static Value result(ByteBuffer block, DType type, Layout layout) {
    byte[] elements = new byte[(int) layout.length() * ElementBits.width(type)];
    block.get(RESULTS, elements);
    return new Value(new Storage(type, elements.length, true, elements), layout, false);
  }

  private static boolean isAlike(Value array, Layout layout) {
    return array.layout().differsOnlyInOffset(layout);
  }
}
