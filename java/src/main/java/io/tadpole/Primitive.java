package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/**
 * Java's primitive types: the data type that each stands for, and its bulk moves to and from bytes.
 */
enum Primitive {
  DOUBLE(DataType.DOUBLE, double.class, Double.class),
  FLOAT(DataType.FLOAT, float.class, Float.class),
  LONG(DataType.LONG, long.class, Long.class),
  INT(DataType.INT, int.class, Integer.class),
  SHORT(DataType.SHORT, short.class, Short.class),
  BYTE(DataType.BYTE, byte.class, Byte.class),
  BOOLEAN(DataType.BOOL, boolean.class, Boolean.class);

  /**
   * Moves {@code count} elements, from index {@code first} of a Java array, to or from the next
   * bytes.
   */
  interface Mover {
    void move(Object row, int first, int count);
  }

  private static final Primitive[] ALL = values();

  final DataType type;
  final Class<?> plain;
  private final Class<?> boxed;

  Primitive(DataType type, Class<?> plain, Class<?> boxed) {
    this.type = type;
    this.plain = plain;
    this.boxed = boxed;
  }

  /** Returns the type of the elements of a Java array of any depth, boxed or not. */
  static Primitive inside(Object array) {
    Class<?> element = array.getClass();
    while (element.isArray()) {
      element = element.getComponentType();
    }
    for (Primitive primitive : ALL) {
      if (element == primitive.plain || element == primitive.boxed) {
        return primitive;
      }
    }
    throw new IllegalArgumentException(element.getName() + " is not a type of element.");
  }

  /** Returns the narrowest type that holds the values of {@code type}, or LONG for UINT64. */
  static Primitive holding(DataType type) {
    return switch (type) {
      case DOUBLE -> DOUBLE;
      case FLOAT, HALF, BFLOAT16 -> FLOAT;
      case LONG, UINT64, UINT32 -> LONG;
      case INT, UINT16 -> INT;
      case SHORT, UBYTE -> SHORT;
      case BYTE -> BYTE;
      case BOOL -> BOOLEAN;
    };
  }

  /**
   * Returns the mover that fills {@code bytes} from Java arrays if {@code inward} is set, else
   * empties it into them.
   */
  Mover mover(ByteBuffer bytes, boolean inward) {
    return switch (this) {
      case DOUBLE -> {
        DoubleBuffer view = bytes.asDoubleBuffer();
        yield inward
            ? (row, first, count) -> view.put((double[]) row, first, count)
            : (row, first, count) -> view.get((double[]) row, first, count);
      }
      case FLOAT -> {
        FloatBuffer view = bytes.asFloatBuffer();
        yield inward
            ? (row, first, count) -> view.put((float[]) row, first, count)
            : (row, first, count) -> view.get((float[]) row, first, count);
      }
      case LONG -> {
        LongBuffer view = bytes.asLongBuffer();
        yield inward
            ? (row, first, count) -> view.put((long[]) row, first, count)
            : (row, first, count) -> view.get((long[]) row, first, count);
      }
      case INT -> {
        IntBuffer view = bytes.asIntBuffer();
        yield inward
            ? (row, first, count) -> view.put((int[]) row, first, count)
            : (row, first, count) -> view.get((int[]) row, first, count);
      }
      case SHORT -> {
        ShortBuffer view = bytes.asShortBuffer();
        yield inward
            ? (row, first, count) -> view.put((short[]) row, first, count)
            : (row, first, count) -> view.get((short[]) row, first, count);
      }
      case BYTE ->
          inward
              ? (row, first, count) -> bytes.put((byte[]) row, first, count)
              : (row, first, count) -> bytes.get((byte[]) row, first, count);
      case BOOLEAN ->
          (row, first, count) -> moveFlags(bytes, inward, (boolean[]) row, first, count);
    };
  }

  private static void moveFlags(
      ByteBuffer bytes, boolean inward, boolean[] flags, int first, int count) {
    int at = bytes.position();
    for (int i = 0; i < count; i++) {
      if (inward) {
        bytes.put(at + i, (byte) (flags[first + i] ? 1 : 0));
      } else {
        flags[first + i] = bytes.get(at + i) != 0;
      }
    }
    bytes.position(at + count);
  }

  /** Returns a primitive array of the boxed values. */
  Object unbox(String op, Object[] values) {
    Object row = Array.newInstance(plain, values.length);
    for (int i = 0; i < values.length; i++) {
      Array.set(row, i, required(op, values[i]));
    }
    return row;
  }
}
