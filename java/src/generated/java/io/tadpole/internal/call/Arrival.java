// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import org.jspecify.annotations.Nullable;

/** The array that has arrived, or else how many bytes it still lacks at least. */
public record Arrival(@Nullable StoredArray stored, long lacking) {
  static Arrival read(Reply reply) {
    return new Arrival(reply.none() ? null : StoredArray.read(reply.record()), reply.integer());
  }
}
