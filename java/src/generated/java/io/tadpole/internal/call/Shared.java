// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.internal.memory.Layout;

/**
 * A view of the argument at {@code source}, whose first element lies {@code shift} elements after
 * that argument's.
 */
public record Shared(long source, Layout layout, long shift) {
  static Shared read(Reply reply) {
    return new Shared(reply.integer(), reply.layout(), reply.integer());
  }
}
