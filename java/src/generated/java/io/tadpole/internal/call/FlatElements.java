// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;
import io.tadpole.internal.memory.Layout;

/** What the buffer of a {@code FlatArray} holds, if that is just the elements. */
public record FlatElements(DataType dtype, Layout layout, boolean bigEndian) {
  static FlatElements read(Reply reply) {
    return new FlatElements(reply.row(DataType.values()), reply.layout(), reply.flag());
  }
}
