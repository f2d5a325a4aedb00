// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The bytes done and expected. */
public record FileProgress(long done, long expected) {
  static FileProgress read(Reply reply) {
    return new FileProgress(reply.integer(), reply.integer());
  }
}
