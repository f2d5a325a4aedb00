// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** An array of a file. */
public record NamedArray(String name, StoredArray stored) {
  static NamedArray read(Reply reply) {
    return new NamedArray(reply.text(), StoredArray.read(reply.record()));
  }

  void write(Call call) {
    call.text(name);
    call.record(stored).write(call);
  }
}
