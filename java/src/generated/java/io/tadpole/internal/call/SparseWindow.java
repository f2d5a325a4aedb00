// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The part of the stored entries that a view shows. Only the engine reads the {@code words}. */
public record SparseWindow(long[] words, long[] shape) {
  static SparseWindow read(Reply reply) {
    return new SparseWindow(reply.integers(), reply.integers());
  }

  void write(Call call) {
    call.integers(words);
    call.integers(shape);
  }
}
