package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.RuntimeCalls;

/** Defaults and settings. Call these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Settings extends Ownership permits Buffers {
  Settings() {}

  /** The tolerance of {@code INDArray.equals}. */
  public static final double EPS_THRESHOLD = 1e-5;

  /** Returns the engine's threads and memory settings. */
  public static Environment getEnvironment() {
    return Environment.INSTANCE;
  }

  /** Returns the type of new arrays for which none is given: FLOAT, unless it was set. */
  public static DataType dataType() {
    return Defaults.type;
  }

  /** Returns the type that functions such as {@code exp} and {@code mean} give for integers. */
  public static DataType defaultFloatingPointType() {
    return Defaults.floatType;
  }

  /** Sets {@link #dataType} and {@link #defaultFloatingPointType} for the whole process. */
  public static synchronized void setDefaultDataTypes(DataType type, DataType floatingPointType) {
    Bridge.required("setDefaultDataTypes", type);
    RuntimeCalls.setDefaultFloat("setDefaultDataTypes", floatingPointType);
    Defaults.type = type;
    Defaults.floatType = floatingPointType;
  }

  /**
   * Sets {@link #dataType}, and {@link #defaultFloatingPointType} too if it is a floating-point
   * type.
   */
  public static void setDataType(DataType type) {
    Caller.run(
        "setDataType",
        () ->
            setDefaultDataTypes(
                type, Bridge.required("setDataType", type).isFPType() ? type : Defaults.floatType));
  }

  /** Returns the order of new arrays for which none is given: {@code 'c'}, unless it was set. */
  public static Character order() {
    return Defaults.order;
  }

  /** Returns the bytes of one element of the default type. */
  public static int sizeOfDataType() {
    return Defaults.type.width();
  }

  /** Returns the bytes of one element of {@code type}. */
  public static int sizeOfDataType(DataType type) {
    return Bridge.required("sizeOfDataType", type).width();
  }

  /** Returns ND4J's controls of memory, most of which have no effect here. */
  public static MemoryManager getMemoryManager() {
    return MemoryManager.INSTANCE;
  }

  /** Returns ND4J's controls of devices. There is one here, the processor. */
  public static AffinityManager getAffinityManager() {
    return AffinityManager.INSTANCE;
  }

  /** Returns the factory, which holds the default order. */
  public static NDArrayFactory factory() {
    return NDArrayFactory.INSTANCE;
  }

  /** Returns the factory, which holds the default order. */
  public static NDArrayFactory getNDArrayFactory() {
    return NDArrayFactory.INSTANCE;
  }
}
