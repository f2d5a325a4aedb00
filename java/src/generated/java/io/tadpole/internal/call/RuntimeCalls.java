// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;

/** Settings and counters of the whole process. */
public final class RuntimeCalls {
  private static final int TABLE = 12 << 16;

  private RuntimeCalls() {}

  /** The vector instructions that kernels use. */
  public static String instructionSet(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 0);
      return reply.text();
    }
  }

  /** The most threads that one op uses. */
  public static long threads(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 1);
      return reply.integer();
    }
  }

  /** Sets the most threads that one op uses. */
  public static void setThreads(String op, long count) {
    try (Call call = Call.begin(op)) {
      call.integer(count);
      call.run(TABLE | 2);
    }
  }

  /** The native bytes in use. */
  public static long liveBytes(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 3);
      return reply.integer();
    }
  }

  /** The most native bytes that were in use at once. */
  public static long peakBytes(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 4);
      return reply.integer();
    }
  }

  /** Starts the peak again from the bytes in use. */
  public static void resetPeakBytes(String op) {
    try (Call call = Call.begin(op)) {
      call.run(TABLE | 5);
    }
  }

  /** The most native bytes that may be in use. */
  public static long memoryLimit(String op) {
    try (Call call = Call.begin(op)) {
      Reply reply = call.run(TABLE | 6);
      return reply.integer();
    }
  }

  /** Sets the most native bytes that may be in use. */
  public static void setMemoryLimit(String op, long bytes) {
    try (Call call = Call.begin(op)) {
      call.integer(bytes);
      call.run(TABLE | 7);
    }
  }

  /** Sets the type of fractional results from integers. */
  public static void setDefaultFloat(String op, DataType dtype) {
    try (Call call = Call.begin(op)) {
      call.row(dtype);
      call.run(TABLE | 8);
    }
  }

  /** Sets whether a new result that narrows a DOUBLE array is reported. */
  public static void reportNarrowing(String op, boolean reports) {
    try (Call call = Call.begin(op)) {
      call.flag(reports);
      call.run(TABLE | 9);
    }
  }

  /** Lets a test prove that a panic, on the caller's thread or a worker's, becomes an exception. */
  public static void panic(String op, long tasks) {
    try (Call call = Call.begin(op)) {
      call.integer(tasks);
      call.run(TABLE | 10);
    }
  }
}
