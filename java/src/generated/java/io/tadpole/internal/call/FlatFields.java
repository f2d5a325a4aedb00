// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The fields of a {@code FlatArray} table, but for its buffer. */
public record FlatFields(long shapeWords, long[] shape, long dtype, long byteOrder) {
  void write(Call call) {
    call.integer(shapeWords);
    call.integers(shape);
    call.integer(dtype);
    call.integer(byteOrder);
  }
}
