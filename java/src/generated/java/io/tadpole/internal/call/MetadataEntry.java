// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** A piece of a file's metadata. */
public record MetadataEntry(String key, String text) {
  static MetadataEntry read(Reply reply) {
    return new MetadataEntry(reply.text(), reply.text());
  }

  void write(Call call) {
    call.text(key);
    call.text(text);
  }
}
