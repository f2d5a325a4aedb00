package io.tadpole.internal.memory;

import java.nio.ByteBuffer;

/** Memory outside the Java heap that is not the engine's: a direct buffer, or a segment. */
@FunctionalInterface
public interface Foreign {
  /** Returns a direct buffer over a stretch, which keeps all of the memory reachable. */
  ByteBuffer slice(long start, int bytes);

  /** Returns the remaining bytes of {@code direct}, wherever its position goes later. */
  static Foreign of(ByteBuffer direct) {
    ByteBuffer own = direct.slice();
    return (start, bytes) -> own.slice((int) start, bytes);
  }
}
