package io.tadpole;

import static io.tadpole.Engine.BRIDGE;

import io.tadpole.internal.Budget;
import io.tadpole.internal.NativeLoader;
import io.tadpole.internal.Reclaimer;
import io.tadpole.internal.RuntimeCommand;

/** The engine's threads and memory, for the whole process. See {@link Nd4j#getEnvironment}. */
public final class Environment {
  static final Environment INSTANCE = new Environment();

  private Environment() {}

  /**
   * Returns the vector instructions in use, such as {@code avx2}. The environment variable {@code
   * TADPOLE_SIMD} chooses a lower level.
   */
  public String instructionSet() {
    return BRIDGE.get(String.class, "instructionSet", RuntimeCommand.INSTRUCTION_SET);
  }

  /** Returns where the native library was loaded from. */
  public String libraryPath() {
    return NativeLoader.libraryPath();
  }

  /**
   * Returns how many threads one call may use, the caller's included. At first, one for each
   * processor.
   */
  public int maxThreads() {
    return (int) BRIDGE.integer("maxThreads", RuntimeCommand.THREADS);
  }

  /** Sets {@link #maxThreads}, from 1 to 1024. */
  public void setMaxThreads(int threads) {
    BRIDGE.run("setMaxThreads", RuntimeCommand.SET_THREADS, threads);
  }

  /**
   * Returns the native bytes that arrays hold. Arrays of up to 4 KiB are on the Java heap and not
   * counted.
   */
  public long liveBytes() {
    Reclaimer.drain();
    return BRIDGE.integer("liveBytes", RuntimeCommand.LIVE_BYTES);
  }

  /** Returns the most that {@link #liveBytes} has been. */
  public long peakBytes() {
    return BRIDGE.integer("peakBytes", RuntimeCommand.PEAK_BYTES);
  }

  /** Starts {@link #peakBytes} again from the present level. */
  public void resetPeakBytes() {
    BRIDGE.run("resetPeakBytes", RuntimeCommand.RESET_PEAK_BYTES);
  }

  /**
   * Returns the most that {@link #liveBytes} may be. At first, nine tenths of the machine's or
   * container's memory.
   */
  public long memoryLimit() {
    return BRIDGE.integer("memoryLimit", RuntimeCommand.MEMORY_LIMIT);
  }

  /**
   * Sets {@link #memoryLimit}. A call that would pass it, even after a garbage collection, throws
   * {@link NativeMemoryException}.
   */
  public void setMemoryLimit(long bytes) {
    BRIDGE.run("setMemoryLimit", RuntimeCommand.SET_MEMORY_LIMIT, bytes);
  }

  /** Runs a garbage collection, and frees the native memory of every unreachable array. */
  public void reclaim() {
    Budget.collect();
  }
}
