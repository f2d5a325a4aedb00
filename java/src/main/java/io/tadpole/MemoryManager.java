package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;

/**
 * ND4J's controls of memory: {@link Nd4j#getMemoryManager}. The settings of the collector are kept
 * and mean nothing here, where it is asked only as memory runs short. {@link Environment} has the
 * limits that do count.
 */
public final class MemoryManager {
  static final MemoryManager INSTANCE = new MemoryManager();

  private volatile boolean periodic;
  private volatile int window = 100;
  private volatile int frequency;

  private MemoryManager() {}

  /** Releases the memory of unreachable arrays now, as {@link Environment#reclaim} does. */
  public void invokeGc() {
    Environment.INSTANCE.reclaim();
  }

  /** Does the same as {@link #invokeGc}. */
  public void purgeCaches() {
    invokeGc();
  }

  /** Does nothing. */
  public void invokeGcOccasionally() {}

  /** Sets what {@link #isPeriodicGcActive} gives, and has no other effect. */
  public void togglePeriodicGc(boolean enabled) {
    periodic = enabled;
  }

  /** Returns what {@link #togglePeriodicGc} was last given. */
  public boolean isPeriodicGcActive() {
    return periodic;
  }

  /** Sets what {@link #getAutoGcWindow} gives, and has no other effect. */
  public void setAutoGcWindow(int millis) {
    window = millis;
  }

  /** Returns what {@link #setAutoGcWindow} was last given. */
  public int getAutoGcWindow() {
    return window;
  }

  /** Sets what {@link #getOccasionalGcFrequency} gives, and has no other effect. */
  public void setOccasionalGcFrequency(int calls) {
    frequency = calls;
  }

  /** Returns what {@link #setOccasionalGcFrequency} was last given. */
  public int getOccasionalGcFrequency() {
    return frequency;
  }

  /** Returns the bytes of native memory that arrays hold. There is one device. */
  public long allocatedMemory(Integer device) {
    return Environment.INSTANCE.liveBytes();
  }

  /** Overwrites {@code array} with zeros. */
  public void memset(INDArray array) {
    ArrayCalls.fill("memset", array, 0);
  }

  /** Makes new arrays join no workspace and no scope, until the result is closed. */
  public MemoryWorkspace scopeOutOfWorkspaces() {
    return MemoryWorkspaceManager.INSTANCE.scopeOutOfWorkspaces();
  }
}
