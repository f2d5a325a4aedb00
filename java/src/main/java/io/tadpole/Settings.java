package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.RuntimeCalls;
import io.tadpole.internal.call.ViewCalls;
import io.tadpole.internal.memory.DType;
import io.tadpole.internal.memory.Layout;
import io.tadpole.internal.memory.Storage;
import io.tadpole.internal.memory.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Defaults, scopes and borrowed memory. Call these through {@link Nd4j}; this class only groups
 * them.
 */
public abstract sealed class Settings permits Buffers {
  Settings() {}

  /** The tolerance of {@code INDArray.equals}. */
  public static final double EPS_THRESHOLD = 1e-5;

  /** Returns the engine's threads and memory settings. */
  public static Environment getEnvironment() {
    return Environment.INSTANCE;
  }

  /**
   * Opens a scope on this thread. Closing it releases every array made since, except those let out
   * by {@link Scope#keep} or {@link INDArray#detach}.
   */
  public static Scope scope() {
    return new Scope();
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
    setDefaultDataTypes(
        type, Bridge.required("setDataType", type).isFPType() ? type : Defaults.floatType);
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

  /**
   * Returns a c-order array over the remaining bytes of a direct buffer, with no copy: a write to
   * either shows in both. The array keeps the buffer alive, and is read-only if the buffer is. For
   * types wider than a byte, the buffer must be in native byte order and aligned.
   */
  public static INDArray wrap(ByteBuffer direct, DataType type, long... shape) {
    Layout layout = ViewCalls.dense("wrap", shape, 'c');
    int width = Bridge.required("wrap", type).width();
    if (!Bridge.required("wrap", direct).isDirect()) {
      throw new IllegalArgumentException(
          Caller.named("wrap: the buffer is on the Java heap. Use ByteBuffer.allocateDirect."));
    }
    if (width > 1 && direct.order() != ByteOrder.nativeOrder()) {
      throw new IllegalArgumentException(
          Caller.named(
              "wrap: the buffer is "
                  + direct.order()
                  + ". Fill it after order(ByteOrder.nativeOrder())."));
    }
    if (direct.alignmentOffset(direct.position(), width) != 0) {
      throw new IllegalArgumentException(
          Caller.named(
              "wrap: "
                  + type
                  + " data must start at a multiple of "
                  + width
                  + " bytes. Use alignedSlice."));
    }
    if (direct.remaining() / width < layout.length()) {
      throw new IllegalArgumentException(
          Caller.named(
              "wrap: the shape "
                  + Arrays.toString(shape)
                  + " of "
                  + type
                  + " needs "
                  + layout.length() * width
                  + " bytes, and the buffer has "
                  + direct.remaining()
                  + " remaining."));
    }
    ByteBuffer used = direct.slice(direct.position(), (int) layout.length() * width);
    return new NativeArray(
        new Value(Storage.borrowing(DType.values()[type.ordinal()], used), layout, false));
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
