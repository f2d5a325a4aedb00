package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Facade;

/**
 * The type of an array's elements.
 *
 * <p>In a result, a floating-point type beats an integer type, BOOL loses to every other, and
 * otherwise the left operand wins. Integer arithmetic wraps.
 */
public enum DataType {
  // In the order of the engine's table, since a type is passed by its position.
  /** 64-bit floating point. */
  DOUBLE(8),
  /** 32-bit floating point. */
  FLOAT(4),
  /** 16-bit IEEE floating point. */
  HALF(2),
  /** 64-bit signed integers. */
  LONG(8),
  /** 32-bit signed integers. */
  INT(4),
  /** 16-bit signed integers. */
  SHORT(2),
  /** 8-bit unsigned integers. */
  UBYTE(1),
  /** 8-bit signed integers. */
  BYTE(1),
  /** True or false, one byte each. */
  BOOL(1),
  /** 16-bit floating point with the range of FLOAT. */
  BFLOAT16(2),
  /** 16-bit unsigned integers. */
  UINT16(2),
  /** 32-bit unsigned integers. */
  UINT32(4),
  /** 64-bit unsigned integers. */
  UINT64(8);

  /** Another name for {@link #HALF}. */
  public static final DataType FLOAT16 = HALF;

  /** Another name for {@link #LONG}. */
  public static final DataType INT64 = LONG;

  /** Another name for {@link #INT}. */
  public static final DataType INT32 = INT;

  /** Another name for {@link #SHORT}. */
  public static final DataType INT16 = SHORT;

  /** Another name for {@link #BYTE}. */
  public static final DataType INT8 = BYTE;

  /** Another name for {@link #UBYTE}. */
  public static final DataType UINT8 = UBYTE;

  static {
    // Calls name this class, and cannot name the package-private ones that they need.
    Facade.install(new EngineFacade());
  }

  private final int width;

  DataType(int width) {
    this.width = width;
  }

  /** Returns the bytes of one element. */
  public int width() {
    return width;
  }

  /** Returns whether this is a floating-point type. */
  public boolean isFPType() {
    return this == DOUBLE || this == FLOAT || this == HALF || this == BFLOAT16;
  }

  /** Returns whether this is an integer type. */
  public boolean isIntType() {
    return isNumerical() && !isFPType();
  }

  /** Returns whether this is any type but BOOL. */
  public boolean isNumerical() {
    return this != BOOL;
  }

  /** Returns whether the type has negative values. */
  public boolean isSigned() {
    return isFPType() || this == LONG || this == INT || this == SHORT || this == BYTE;
  }

  /** Returns ND4J's number for this type, which some custom ops take as an integer argument. */
  public int toInt() {
    return switch (this) {
      case BOOL -> 1;
      case HALF -> 3;
      case FLOAT -> 5;
      case DOUBLE -> 6;
      case BYTE -> 7;
      case SHORT -> 8;
      case INT -> 9;
      case LONG -> 10;
      case UBYTE -> 11;
      case UINT16 -> 12;
      case UINT32 -> 13;
      case UINT64 -> 14;
      case BFLOAT16 -> 17;
    };
  }

  /** Returns the type whose {@link #toInt} is {@code code}. */
  public static DataType fromInt(int code) {
    for (DataType type : values()) {
      if (type.toInt() == code) {
        return type;
      }
    }
    throw new IllegalArgumentException(
        Caller.name("fromInt") + ": no data type has the number " + code + ".");
  }
}
