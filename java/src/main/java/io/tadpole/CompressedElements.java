package io.tadpole;

import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.Packing;
import io.tadpole.internal.call.StoredArray;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Packed;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A codec's payload, which stands for the elements of a storage in the order of memory. It never
 * changes, so copies of a compressed array share it; the last to let go frees it.
 */
final class CompressedElements implements Packed {
  private final String codec;
  private final INDArray payload;
  private final DataType type;
  private final long length;
  private final AtomicLong holders = new AtomicLong(1);

  /** Takes over {@code payload}, a UBYTE vector, which must outlive the present scope. */
  CompressedElements(String codec, INDArray payload, DataType type, long length) {
    this.codec = codec;
    this.payload = payload.detach();
    this.type = type;
    this.length = length;
  }

  /** Returns a new compressed array with the dense {@code layout}. */
  static INDArray array(String codec, INDArray payload, DataType type, Layout layout) {
    return new CompressedElements(codec, payload, type, layout.length()).array(layout);
  }

  private INDArray array(Layout layout) {
    return new NativeArray(
        new Value(Storage.ofPacked(DType.values()[type.ordinal()], length, this), layout, false));
  }

  /** Returns the dense layout of the same shape and order. */
  static Layout dense(String op, Layout layout) {
    return ViewCalls.dense(op, layout.shape(), layout.order());
  }

  /**
   * Returns the payload that holds exactly the elements of {@code array}, in its order, or null.
   * The caller releases it.
   */
  static @Nullable CompressedElements retain(String op, Value array) {
    Layout layout = array.layout();
    while (array.storage().packed() instanceof CompressedElements held
        && held.length == layout.length()
        && (held.length == 0 || layout.isDense(layout.order()))) {
      array.storage().checkOpen(op);
      if (held.holders.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0) {
        return held;
      }
    }
    return null;
  }

  /**
   * Returns a compressed copy, or null if {@code array} is plain or is not laid out in {@code
   * order}.
   */
  static @Nullable INDArray dup(INDArray array, char order) {
    Value value = Handle.valueOf(array);
    CompressedElements held = order == value.layout().order() ? retain("dup", value) : null;
    return held == null ? null : held.array(dense("dup", value.layout()));
  }

  String codec() {
    return codec;
  }

  /** Returns the payload as the engine takes it, for elements in the dense {@code layout}. */
  StoredArray stored(Layout layout) {
    return new StoredArray(payload, new Packing(codec, type, layout));
  }

  /** Returns a new plain array with the shape and order of {@code layout}. */
  INDArray decode(String op, Layout layout) {
    return new NativeArray(new Value(unpack(op).storage(), dense(op, layout), false));
  }

  @Override
  public Value unpack(String op) {
    return Handle.valueOf(
        Codecs.isInJava(codec)
            ? Codecs.decodeInJava(op, codec, payload, type, length)
            : FileCalls.decompress(op, stored(ViewCalls.dense(op, new long[] {length}, 'c'))));
  }

  long payloadBytes() {
    return payload.length();
  }

  @Override
  public void release() {
    if (holders.decrementAndGet() == 0) {
      payload.close();
    }
  }
}
