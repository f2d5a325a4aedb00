package io.tadpole;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.internal.memory.Handle;

/** Writing an array into a FlatBuffers message, and its compression. */
public sealed interface Interchange permits INDArray {
  /**
   * Copies the elements into a {@link FlatArray} table of the message that {@code builder} is
   * making, and returns the table's offset. {@link Nd4j#createFromFlatArray} reads it.
   */
  default int toFlatArray(FlatBufferBuilder builder) {
    return FlatArrays.add(builder, (INDArray) this);
  }

  /** Returns whether the storage is compressed now. See {@link Nd4j#getCompressor}. */
  default boolean isCompressed() {
    return Handle.valueOf(this).storage().packed() != null;
  }

  /**
   * Makes {@link #isCompressed} give {@code compressed}, and keeps the values: true compresses a
   * plain array in place with NOOP, and false decompresses.
   */
  default void markAsCompressed(boolean compressed) {
    if (!compressed) {
      Handle.valueOf(this).storage().unpack("markAsCompressed");
    } else if (!isCompressed()) {
      BasicNDArrayCompressor.compressInPlace("markAsCompressed", (INDArray) this, "NOOP");
    }
  }
}
