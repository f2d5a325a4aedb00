package io.tadpole.bench.worker;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The one JMH benchmark. It runs in the worker's own JVM, so that the driver can interleave its
 * iterations with other libraries'.
 */
@State(Scope.Thread)
public class Timed {
  private static volatile Callable<?> next = Object::new;

  static {
    System.setProperty("jmh.executor", "CUSTOM");
    System.setProperty("jmh.executor.class", KeptThreads.class.getName());
  }

  private final Callable<?> work = next;

  @Benchmark
  public Object call() throws Exception {
    return work.call();
  }

  /**
   * Runs one iteration on each of {@code callers} threads, and returns the nanoseconds of a call.
   */
  static double nanosPerCall(Callable<?> work, int millis, int callers) throws RunnerException {
    next = work;
    try {
      var options =
          new OptionsBuilder()
              .include(Timed.class.getName())
              .forks(0)
              .threads(callers)
              .mode(Mode.AverageTime)
              .timeUnit(TimeUnit.NANOSECONDS)
              .warmupIterations(0)
              .measurementIterations(1)
              .measurementTime(TimeValue.milliseconds(millis))
              .syncIterations(callers > 1)
              .shouldFailOnError(true)
              .verbosity(VerboseMode.SILENT);
      return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
    } finally {
      next = Object::new;
    }
  }
}
