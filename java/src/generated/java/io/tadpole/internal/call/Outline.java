// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an array before it is computed. A size of -1 is open, and with no {@code shape}
 * so is the rank.
 */
public record Outline(DataType dtype, long @Nullable [] shape) {
  static Outline read(Reply reply) {
    return new Outline(reply.row(DataType.values()), reply.none() ? null : reply.integers());
  }

  void write(Call call) {
    call.row(dtype);
    if (shape == null) {
      call.none();
    } else {
      call.integers(shape);
    }
  }
}
