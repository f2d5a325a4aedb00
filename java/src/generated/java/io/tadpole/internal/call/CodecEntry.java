// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** A built-in codec. */
public record CodecEntry(String name, boolean canEncode) {
  static CodecEntry read(Reply reply) {
    return new CodecEntry(reply.text(), reply.flag());
  }
}
