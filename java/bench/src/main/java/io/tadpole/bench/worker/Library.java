package io.tadpole.bench.worker;

/** A contestant that runs on the JVM. */
public interface Library {
  /** Returns its name and version. */
  String describe();

  /** Limits the threads that one call may use. */
  void setThreads(int threads);

  /** Makes the inputs of some work. */
  Task<?> prepare(Spec spec) throws Exception;

  /** Frees the inputs of all tasks. */
  default void clear() {}
}
