package io.tadpole;

import io.tadpole.internal.call.FileCalls;
import io.tadpole.internal.call.RuntimeCalls;
import io.tadpole.internal.load.NativeLoader;
import io.tadpole.internal.load.Platform;
import io.tadpole.internal.memory.Budget;
import io.tadpole.internal.memory.Reclaimer;

/** The engine's threads and memory, for the whole process. See {@link Nd4j#getEnvironment}. */
public final class Environment {
  static final Environment INSTANCE = new Environment();

  private Environment() {}

  /**
   * Returns the platform whose native library this JVM needs, such as {@code linux-x86_64}. It
   * answers even where that library cannot load.
   */
  public static String platform() {
    return Platform.current().name();
  }

  /**
   * Returns the vector instructions in use, such as {@code avx2}. The environment variable {@code
   * TADPOLE_SIMD} chooses a lower level.
   */
  public String instructionSet() {
    return RuntimeCalls.instructionSet("instructionSet");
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
    return (int) RuntimeCalls.threads("maxThreads");
  }

  /** Sets {@link #maxThreads}, from 1 to 1024. */
  public void setMaxThreads(int threads) {
    RuntimeCalls.setThreads("setMaxThreads", threads);
  }

  /**
   * Returns the native bytes that arrays hold. Arrays of up to 4 KiB are on the Java heap and not
   * counted.
   */
  public long liveBytes() {
    Reclaimer.drain();
    return RuntimeCalls.liveBytes("liveBytes");
  }

  /** Returns the most that {@link #liveBytes} has been. */
  public long peakBytes() {
    return RuntimeCalls.peakBytes("peakBytes");
  }

  /** Starts {@link #peakBytes} again from the present level. */
  public void resetPeakBytes() {
    RuntimeCalls.resetPeakBytes("resetPeakBytes");
  }

  /**
   * Returns the most that {@link #liveBytes} may be. At first, nine tenths of the machine's or
   * container's memory.
   */
  public long memoryLimit() {
    return RuntimeCalls.memoryLimit("memoryLimit");
  }

  /**
   * Sets {@link #memoryLimit}. A call that would pass it, even after a garbage collection, throws
   * {@link NativeMemoryException}.
   */
  public void setMemoryLimit(long bytes) {
    RuntimeCalls.setMemoryLimit("setMemoryLimit", bytes);
  }

  /**
   * Returns how many bytes of a file are read or written, for another thread to show as progress.
   * Of several loads and saves at once, it tells of whichever moved last.
   */
  public long fileBytesDone() {
    return FileCalls.progress("fileBytesDone").done();
  }

  /** Returns what {@link #fileBytesDone} counts up to. For a save it is an estimate. */
  public long fileBytesExpected() {
    return FileCalls.progress("fileBytesExpected").expected();
  }

  /** Runs a garbage collection, and frees the native memory of every unreachable array. */
  public void reclaim() {
    Budget.collect();
  }

  /** Returns true: there is no other device. */
  public boolean isCPU() {
    return true;
  }

  /** Returns {@link #maxThreads}. */
  public int maxMasterThreads() {
    return maxThreads();
  }

  /** Does what {@link #setMaxThreads} does. */
  public void setMaxMasterThreads(int threads) {
    RuntimeCalls.setThreads("setMaxMasterThreads", threads);
  }

  /** Keeps the setting, which has no effect. */
  public void setDebug(boolean debug) {
    OpExecutioner.INSTANCE.enableDebugMode(debug);
  }

  /** Returns what {@link #setDebug} set. */
  public boolean isDebug() {
    return OpExecutioner.INSTANCE.isDebug();
  }

  /** Keeps the setting, which has no effect. */
  public void setVerbose(boolean verbose) {
    OpExecutioner.INSTANCE.enableVerboseMode(verbose);
  }

  /** Returns what {@link #setVerbose} set. */
  public boolean isVerbose() {
    return OpExecutioner.INSTANCE.isVerbose();
  }
}
