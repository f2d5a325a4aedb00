package io.tadpole.arrow;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.ReferenceManager;

/** Reference counts held on Arrow's buffers, so that no other thread's close can free them. */
final class Holds implements AutoCloseable {
  // Arrow raises a count before it refuses to revive it, so a second attempt would succeed.
  private static final Set<ReferenceManager> FREED = Collections.newSetFromMap(new WeakHashMap<>());

  private final List<ReferenceManager> held = new ArrayList<>();

  /** Holds a buffer that has to have {@code bytes}, and returns it. A closed vector's has none. */
  ArrowBuf hold(String op, ArrowBuf buffer, long bytes) {
    ReferenceManager count = buffer.getReferenceManager();
    if (buffer.capacity() < bytes || !retain(count)) {
      throw new IllegalStateException(
          op + ": the vector was closed, or its buffers are too short for its value count.");
    }
    held.add(count);
    return buffer;
  }

  private static boolean retain(ReferenceManager count) {
    synchronized (FREED) {
      if (FREED.contains(count)) {
        return false;
      }
      try {
        count.retain();
        return true;
      } catch (IllegalArgumentException freed) {
        FREED.add(count);
        return false;
      }
    }
  }

  @Override
  public void close() {
    held.forEach(ReferenceManager::release);
  }
}
