package io.tadpole.compat;

import io.tadpole.ND4JArraySizeException;
import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Helpers for Java arrays, mostly for shapes. */
public final class ArrayUtil {
  private ArrayUtil() {}

  /** Returns the values as ints, or throws if one does not fit. */
  public static int[] toInts(long[] values) {
    return IntStream.range(0, values.length).map(i -> toInt("toInts", values[i])).toArray();
  }

  /** Returns the values as ints, rounded toward zero. */
  public static int[] toInts(float[] values) {
    return IntStream.range(0, values.length).map(i -> (int) values[i]).toArray();
  }

  /** Returns the values as ints, rounded toward zero. */
  public static int[] toInts(double[] values) {
    return IntStream.range(0, values.length).map(i -> (int) values[i]).toArray();
  }

  /** Returns the values as longs. */
  public static long[] toLongArray(int[] values) {
    return IntStream.of(values).asLongStream().toArray();
  }

  /** Returns the values as doubles. */
  public static double[] toDoubles(int[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> (double) values[i]).toArray();
  }

  /** Returns the values as doubles. */
  public static double[] toDoubles(long[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> (double) values[i]).toArray();
  }

  /** Returns the values as doubles. */
  public static double[] toDoubles(float[] values) {
    return IntStream.range(0, values.length).mapToDouble(i -> (double) values[i]).toArray();
  }

  /** Returns the values as floats. */
  public static float[] toFloats(int[] values) {
    return toFloats(toDoubles(values));
  }

  /** Returns the values as floats. */
  public static float[] toFloats(long[] values) {
    return toFloats(toDoubles(values));
  }

  /** Returns the values as floats. */
  public static float[] toFloats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }

  /** Returns the elements of the list. */
  public static int[] toArray(List<Integer> values) {
    return values.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if an int cannot hold it. */
  public static int prod(int... values) {
    return toInt("prod", prodLong(values));
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if an int cannot hold it. */
  public static int prod(long... values) {
    return toInt("prod", prodLong(values));
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if an int cannot hold it. */
  public static int prod(List<Integer> values) {
    return toInt("prod", prodLong(values));
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if a long cannot hold it. */
  public static long prodLong(int... values) {
    return prodLong(toLongArray(values));
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if a long cannot hold it. */
  public static long prodLong(long... values) {
    return LongStream.of(values).reduce(Math::multiplyExact).orElse(0);
  }

  /** Returns the product, which as in ND4J is 0 for no values. Throws if a long cannot hold it. */
  public static long prodLong(List<? extends Number> values) {
    return prodLong(values.stream().mapToLong(Number::longValue).toArray());
  }

  /**
   * Returns the integers from the lesser bound up to but without the greater, in reverse if {@code
   * from} is the greater.
   */
  public static int[] range(int from, int to) {
    return from <= to
        ? IntStream.range(from, to).toArray()
        : IntStream.range(to, from).map(i -> from + to - 1 - i).toArray();
  }

  /** Returns a new array of the elements in c order. */
  public static double[] flatten(double[][] nest) {
    return flattened(nest, double[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static double[] flatten(double[][][] nest) {
    return flattened(nest, double[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static double[] flatten(double[][][][] nest) {
    return flattened(nest, double[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static float[] flatten(float[][] nest) {
    return flattened(nest, float[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static float[] flatten(float[][][] nest) {
    return flattened(nest, float[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static float[] flatten(float[][][][] nest) {
    return flattened(nest, float[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static long[] flatten(long[][] nest) {
    return flattened(nest, long[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static long[] flatten(long[][][] nest) {
    return flattened(nest, long[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static long[] flatten(long[][][][] nest) {
    return flattened(nest, long[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static int[] flatten(int[][] nest) {
    return flattened(nest, int[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static int[] flatten(int[][][] nest) {
    return flattened(nest, int[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static int[] flatten(int[][][][] nest) {
    return flattened(nest, int[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static short[] flatten(short[][] nest) {
    return flattened(nest, short[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static short[] flatten(short[][][] nest) {
    return flattened(nest, short[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static short[] flatten(short[][][][] nest) {
    return flattened(nest, short[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static byte[] flatten(byte[][] nest) {
    return flattened(nest, byte[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static byte[] flatten(byte[][][] nest) {
    return flattened(nest, byte[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static byte[] flatten(byte[][][][] nest) {
    return flattened(nest, byte[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static boolean[] flatten(boolean[][] nest) {
    return flattened(nest, boolean[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static boolean[] flatten(boolean[][][] nest) {
    return flattened(nest, boolean[].class);
  }

  /** Returns a new array of the elements in c order. */
  public static boolean[] flatten(boolean[][][][] nest) {
    return flattened(nest, boolean[].class);
  }

  /** Returns a new array of the elements, in c order, of a {@code double} array of any depth. */
  public static double[] flattenDoubleArray(Object nest) {
    return flattened(nest, double[].class);
  }

  /** Returns a new array of the elements, in c order, of a {@code float} array of any depth. */
  public static float[] flattenFloatArray(Object nest) {
    return flattened(nest, float[].class);
  }

  private static <T> T flattened(Object nest, Class<T> type) {
    List<Object> rows = rows(nest).toList();
    Object flat =
        Array.newInstance(
            type.componentType(),
            toInt("flatten", rows.stream().mapToLong(Array::getLength).sum()));
    int at = 0;
    for (Object row : rows) {
      System.arraycopy(type.cast(row), 0, flat, at, Array.getLength(row));
      at += Array.getLength(row);
    }
    return type.cast(flat);
  }

  private static Stream<Object> rows(Object nest) {
    return nest instanceof Object[] parts
        ? Stream.of(parts).flatMap(ArrayUtil::rows)
        : Stream.of(nest);
  }

  private static int toInt(String op, long value) {
    if (value != (int) value) {
      throw new ND4JArraySizeException(op + ": " + value + " does not fit in an int.");
    }
    return (int) value;
  }
}
