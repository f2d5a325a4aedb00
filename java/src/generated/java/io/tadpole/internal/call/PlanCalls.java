// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;
import java.nio.file.Path;

/** Saved graphs. */
public final class PlanCalls {
  private static final int TABLE = 10 << 16;

  private PlanCalls() {}

  /** Replaces a file as a whole. */
  public static void save(String op, Path path, SavedGraph graph) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      call.record(graph).write(call);
      call.run(TABLE | 0);
    }
  }

  /** What a file holds. */
  public static SavedGraph load(String op, Path path) {
    try (Call call = Call.begin(op)) {
      call.path(path);
      Reply reply = call.run(TABLE | 1);
      return SavedGraph.read(reply.record());
    }
  }

  /** The bytes of a file. */
  public static INDArray encode(String op, SavedGraph graph) {
    try (Call call = Call.begin(op)) {
      call.record(graph).write(call);
      Reply reply = call.run(TABLE | 2);
      return reply.array();
    }
  }

  /** What the bytes of a file hold. */
  public static SavedGraph decode(String op, INDArray bytes) {
    try (Call call = Call.begin(op)) {
      call.array(bytes);
      Reply reply = call.run(TABLE | 3);
      return SavedGraph.read(reply.record());
    }
  }
}
