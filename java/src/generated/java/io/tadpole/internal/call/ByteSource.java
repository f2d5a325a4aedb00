// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to read: a file, or else UBYTE vectors that follow one another. */
public record ByteSource(@Nullable Path path, List<INDArray> pieces) {
  void write(Call call) {
    if (path == null) {
      call.none();
    } else {
      call.path(path);
    }
    for (var piecesItem : call.list(pieces)) {
      call.array(piecesItem);
    }
  }
}
