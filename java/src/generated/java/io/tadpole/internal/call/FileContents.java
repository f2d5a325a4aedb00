// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file's arrays, the names of what else it holds, a word on any rows left out, and a table's
 * header.
 */
public record FileContents(
    Format format,
    List<NamedArray> arrays,
    List<String> skipped,
    @Nullable String warning,
    List<String> columns) {
  static FileContents read(Reply reply) {
    return new FileContents(
        reply.row(Format.values()),
        reply.list(() -> NamedArray.read(reply.record())),
        reply.list(() -> reply.text()),
        reply.none() ? null : reply.text(),
        reply.list(() -> reply.text()));
  }
}
