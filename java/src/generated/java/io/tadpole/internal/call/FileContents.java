// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;

/** A file's arrays, and the names of what else it holds. */
public record FileContents(Format format, List<NamedArray> arrays, List<String> skipped) {
  static FileContents read(Reply reply) {
    return new FileContents(
        reply.row(Format.values()),
        reply.list(() -> NamedArray.read(reply.record())),
        reply.list(() -> reply.text()));
  }
}
