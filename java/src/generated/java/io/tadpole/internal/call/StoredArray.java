// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** An array, or with a {@code packing} its compressed payload. */
public record StoredArray(INDArray data, @Nullable Packing packing) {
  static StoredArray read(Reply reply) {
    return new StoredArray(reply.array(), reply.none() ? null : Packing.read(reply.record()));
  }

  void write(Call call) {
    call.array(data);
    if (packing == null) {
      call.none();
    } else {
      call.record(packing).write(call);
    }
  }
}
