package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;

/**
 * ND4J's controls of devices: {@link Nd4j#getAffinityManager}. They mean nothing here, where every
 * array is in the host's memory and the processor is device 0.
 */
public final class AffinityManager {
  static final AffinityManager INSTANCE = new AffinityManager();

  /** Where an array's elements are up to date. */
  public enum Location {
    /** In the host's memory. */
    HOST,
    /** In a device's. */
    DEVICE,
    /** In both. */
    EVERYWHERE
  }

  private AffinityManager() {}

  /** Returns 1. */
  public int getNumberOfDevices() {
    return 1;
  }

  /** Returns 0. */
  public Integer getDeviceForCurrentThread() {
    return 0;
  }

  /** Returns 0. */
  public Integer getDeviceForThread(long thread) {
    return 0;
  }

  /** Returns 0. */
  public Integer getDeviceForArray(INDArray array) {
    return 0;
  }

  /** Returns {@code EVERYWHERE}, as the host is the one device. */
  public Location getActiveLocation(INDArray array) {
    return Location.EVERYWHERE;
  }

  /** Does nothing. */
  public void ensureLocation(INDArray array, Location location) {}

  /** Does nothing. */
  public void tagLocation(INDArray array, Location location) {}

  /** Does nothing. */
  public void touch(INDArray array) {}

  /** Does nothing. */
  public void allowCrossDeviceAccess(boolean allowed) {}

  /** Returns true. */
  public boolean isCrossDeviceAccessSupported() {
    return true;
  }

  /** Returns a copy. */
  public INDArray replicateToDevice(Integer device, INDArray array) {
    String op = "replicateToDevice";
    return ArrayCalls.copy(op, array, Bridge.required(op, array).dataType(), array.ordering());
  }
}
