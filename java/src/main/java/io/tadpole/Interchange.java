package io.tadpole;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.internal.memory.Handle;
import java.nio.ByteBuffer;

/** Sharing an array's memory, writing it into a FlatBuffers message, and its compression. */
public sealed interface Interchange permits INDArray {
  /**
   * Returns a direct buffer in native byte order over the elements, with no copy: a write to either
   * shows in both. They lie in the order of {@link INDArray#ordering}, so a transposed matrix comes
   * column by column. The buffer is read-only if the array is.
   *
   * <p>The buffer and its slices stay valid for as long as they are reachable, even after the array
   * is closed or its scope ends. Compressing the array in place ends the sharing. The first call
   * must not overlap another thread's write to the array, which could be lost.
   *
   * @throws IllegalStateException if this is a view whose elements do not lie side by side; share
   *     its {@code dup()}
   * @throws ND4JArraySizeException past 2 GiB; see {@link #asMemorySegment}
   */
  default ByteBuffer asByteBuffer() {
    return Sharing.asByteBuffer(Handle.valueOf(this));
  }

  /**
   * Like {@link #asByteBuffer}, for an array of any size, on JDK 22 and later. Call it as {@code
   * asMemorySegment(MemorySegment.class)}: Tadpole also runs on JDKs without that type.
   */
  default <S> S asMemorySegment(Class<S> type) {
    return Sharing.asMemorySegment(Handle.valueOf(this), type);
  }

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
