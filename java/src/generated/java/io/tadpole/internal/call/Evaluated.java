// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** A new array, or else a view. */
public record Evaluated(@Nullable INDArray array, @Nullable Shared view) {
  static Evaluated read(Reply reply) {
    return new Evaluated(
        reply.none() ? null : reply.array(), reply.none() ? null : Shared.read(reply.record()));
  }
}
