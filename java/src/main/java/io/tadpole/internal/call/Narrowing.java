package io.tadpole.internal.call;

import io.tadpole.internal.Caller;
import java.util.concurrent.atomic.AtomicBoolean;

/** What becomes of the engine's report that a new result would narrow a DOUBLE array. */
final class Narrowing {
  private static final AtomicBoolean WARNED = new AtomicBoolean();

  private Narrowing() {}

  static boolean isAllowed() {
    return !Boolean.getBoolean("tadpole.strict");
  }

  /** Logs the report if it is the first, and has the engine make no more. */
  static void warnOnce(String op, String report) {
    RuntimeCalls.reportNarrowing(op, false);
    if (!WARNED.getAndSet(true)) {
      System.getLogger("io.tadpole")
          .log(
              System.Logger.Level.WARNING,
              Caller.name(op)
                  + ": "
                  + report
                  + " This is said only once. With -Dtadpole.strict=true, each such call throws.");
    }
  }
}
