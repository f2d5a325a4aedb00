// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.internal.memory.Layout;

/** What a codec's payload holds. */
public record Packing(String codec, DataType dtype, Layout layout) {
  static Packing read(Reply reply) {
    return new Packing(reply.text(), reply.row(DataType.values()), reply.layout());
  }

  void write(Call call) {
    call.text(codec);
    call.row(dtype);
    call.layout(layout);
  }
}
