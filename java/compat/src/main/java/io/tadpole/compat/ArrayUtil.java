package io.tadpole.compat;

import io.tadpole.ND4JArraySizeException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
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

  /** Returns the values as longs. */
  public static long[] toLongs(int[] values) {
    return toLongArray(values);
  }

  /** Returns a new array of the values. */
  public static long[] toArrayLong(List<Long> values) {
    return values.stream().mapToLong(Long::longValue).toArray();
  }

  /** Returns a new array of the values. */
  public static double[] toArrayDouble(List<Double> values) {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** Returns a new list of the values. */
  public static List<Integer> toList(int... values) {
    return new ArrayList<>(IntStream.of(values).boxed().toList());
  }

  /** Returns {@code values} itself. */
  public static int[] of(int... values) {
    return values;
  }

  /** Returns the sum, or throws if it does not fit. */
  public static int sum(int[] values) {
    return toInt("sum", IntStream.of(values).asLongStream().sum());
  }

  /** Returns the sum, or throws if it does not fit. */
  public static int sum(List<Integer> values) {
    return sum(toArray(values));
  }

  /** Returns the sum, or throws if it does not fit. */
  public static long sumLong(long... values) {
    return LongStream.of(values).reduce(0, Math::addExact);
  }

  /** Returns the largest value. */
  public static int max(int[] values) {
    return values[argMax(values)];
  }

  /** Returns the smallest value. */
  public static int min(int[] values) {
    return values[argMin(values)];
  }

  /** Returns 1 for true and 0 for false. */
  public static int fromBoolean(boolean value) {
    return value ? 1 : 0;
  }

  /** Returns the index of the first largest value, or 0 if there is none. */
  public static int argMax(long[] values) {
    return IntStream.range(0, values.length)
        .reduce(0, (best, i) -> values[i] > values[best] ? i : best);
  }

  /** Returns the index of the first largest value, or 0 if there is none. */
  public static int argMax(int[] values) {
    return argMax(toLongArray(values));
  }

  /** Returns the index of the first smallest value, or 0 if there is none. */
  public static int argMin(long[] values) {
    return IntStream.range(0, values.length)
        .reduce(0, (best, i) -> values[i] < values[best] ? i : best);
  }

  /** Returns the index of the first smallest value, or 0 if there is none. */
  public static int argMin(int[] values) {
    return argMin(toLongArray(values));
  }

  /** Returns a copy. */
  public static float[] copy(float[] values) {
    return values.clone();
  }

  /** Returns a copy. */
  public static double[] copy(double[] values) {
    return values.clone();
  }

  /** Returns a copy. */
  public static long[] copy(long[] values) {
    return values.clone();
  }

  /** Returns a copy. */
  public static int[] copy(int[] values) {
    return values.clone();
  }

  /** Returns a new array of the values, backwards. */
  public static long[] reverseCopy(long[] values) {
    return IntStream.range(0, values.length)
        .mapToLong(i -> values[values.length - 1 - i])
        .toArray();
  }

  /** Returns a new array of the values, backwards. */
  public static int[] reverseCopy(int[] values) {
    return toInts(reverseCopy(toLongArray(values)));
  }

  /** Returns a new array whose element {@code i} is the value at {@code order[i]}. */
  public static long[] permute(long[] values, int[] order) {
    return IntStream.of(order).mapToLong(i -> values[i]).toArray();
  }

  /** Returns a new array whose element {@code i} is the value at {@code order[i]}. */
  public static int[] permute(int[] values, int[] order) {
    return toInts(permute(toLongArray(values), order));
  }

  /** Returns a new array of the values at {@code indices}, in their own order. */
  public static long[] keep(long[] values, int... indices) {
    return IntStream.range(0, values.length)
        .filter(i -> contains(indices, i))
        .mapToLong(i -> values[i])
        .toArray();
  }

  /** Returns a new array of the values at {@code indices}, in their own order. */
  public static int[] keep(int[] values, int... indices) {
    return toInts(keep(toLongArray(values), indices));
  }

  /** Returns a new array without the values at {@code indices}. */
  public static long[] removeIndex(long[] values, int... indices) {
    return IntStream.range(0, values.length)
        .filter(i -> !contains(indices, i))
        .mapToLong(i -> values[i])
        .toArray();
  }

  /** Returns a new array without the values at {@code indices}. */
  public static int[] removeIndex(int[] values, int... indices) {
    return toInts(removeIndex(toLongArray(values), indices));
  }

  /** Returns the strides of a dense c-order array whose shape is {@code values}. */
  public static long[] calcStrides(long[] values) {
    return IntStream.range(0, values.length)
        .mapToLong(i -> Arrays.stream(values, i + 1, values.length).reduce(1, Math::multiplyExact))
        .toArray();
  }

  /** Returns the strides of a dense c-order array whose shape is {@code values}. */
  public static int[] calcStrides(int[] values) {
    return toInts(calcStrides(toLongArray(values)));
  }

  /** Returns the strides of a dense f-order array whose shape is {@code values}. */
  public static long[] calcStridesFortran(long[] values) {
    return reverseCopy(calcStrides(reverseCopy(values)));
  }

  /** Returns the strides of a dense f-order array whose shape is {@code values}. */
  public static int[] calcStridesFortran(int[] values) {
    return toInts(calcStridesFortran(toLongArray(values)));
  }

  /** Returns whether {@code value} is among the values. */
  public static boolean contains(int[] values, int value) {
    return IntStream.of(values).anyMatch(it -> it == value);
  }

  /** Returns whether a value is below zero. */
  public static boolean containsAnyNegative(int[] values) {
    return IntStream.of(values).anyMatch(it -> it < 0);
  }

  /** Returns a new array of {@code count} copies of {@code value}. */
  public static int[] nTimes(int count, int value) {
    return IntStream.generate(() -> value).limit(toInt("nTimes", count)).toArray();
  }

  /** Reverses the values in place. */
  public static void reverse(int[] values) {
    System.arraycopy(reverseCopy(values), 0, values, 0, values.length);
  }

  /** Returns a new array of the parts end to end. */
  public static int[] combine(int[]... parts) {
    return flatten(parts);
  }

  /** Returns whether {@code value} is among the values. */
  public static boolean contains(long[] values, int value) {
    return LongStream.of(values).anyMatch(it -> it == value);
  }

  /** Returns whether a value is below zero. */
  public static boolean containsAnyNegative(long[] values) {
    return LongStream.of(values).anyMatch(it -> it < 0);
  }

  /** Returns a new array of {@code count} copies of {@code value}. */
  public static long[] nTimes(long count, long value) {
    return LongStream.generate(() -> value).limit(toInt("nTimes", count)).toArray();
  }

  /** Reverses the values in place. */
  public static void reverse(long[] values) {
    System.arraycopy(reverseCopy(values), 0, values, 0, values.length);
  }

  /** Returns a new array of the parts end to end. */
  public static long[] combine(long[]... parts) {
    return flatten(parts);
  }

  /** Returns a new array of the permutation that undoes {@code order}. */
  public static int[] invertPermutation(int... order) {
    int[] inverse = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      inverse[order[i]] = i;
    }
    return inverse;
  }

  /** Returns a new array of the permutation that undoes {@code order}. */
  public static long[] invertPermutation(long... order) {
    return toLongArray(invertPermutation(toInts(order)));
  }

  /** Returns the values unboxed. */
  public static int[] toPrimitives(Integer[] values) {
    return Stream.of(values).mapToInt(Integer::intValue).toArray();
  }

  /** Returns the values unboxed. */
  public static int[][] toPrimitives(Integer[][] rows) {
    return Stream.of(rows).map(ArrayUtil::toPrimitives).toArray(int[][]::new);
  }

  /** Returns the values unboxed. */
  public static long[] toPrimitives(Long[] values) {
    return Stream.of(values).mapToLong(Long::longValue).toArray();
  }

  /** Returns the values unboxed. */
  public static long[][] toPrimitives(Long[][] rows) {
    return Stream.of(rows).map(ArrayUtil::toPrimitives).toArray(long[][]::new);
  }

  /** Returns the values unboxed. */
  public static double[] toPrimitives(Double[] values) {
    return Stream.of(values).mapToDouble(Double::doubleValue).toArray();
  }

  /** Returns the values unboxed. */
  public static double[][] toPrimitives(Double[][] rows) {
    return Stream.of(rows).map(ArrayUtil::toPrimitives).toArray(double[][]::new);
  }

  /** Returns the values unboxed. */
  public static float[] toPrimitives(Float[] values) {
    return toFloats(Stream.of(values).mapToDouble(Float::doubleValue).toArray());
  }

  /** Returns the values unboxed. */
  public static float[][] toPrimitives(Float[][] rows) {
    return Stream.of(rows).map(ArrayUtil::toPrimitives).toArray(float[][]::new);
  }

  /** Returns a copy of the first values, in rows. */
  public static int[][] reshapeInt(int[] values, int rows, int columns) {
    Objects.checkFromIndexSize(0, Math.multiplyExact(rows, columns), values.length);
    return IntStream.range(0, rows)
        .mapToObj(i -> Arrays.copyOfRange(values, i * columns, (i + 1) * columns))
        .toArray(int[][]::new);
  }

  /** Returns a copy of the first values, in rows. */
  public static long[][] reshapeLong(long[] values, int rows, int columns) {
    Objects.checkFromIndexSize(0, Math.multiplyExact(rows, columns), values.length);
    return IntStream.range(0, rows)
        .mapToObj(i -> Arrays.copyOfRange(values, i * columns, (i + 1) * columns))
        .toArray(long[][]::new);
  }

  /** Returns a copy of the first values, in rows. */
  public static double[][] reshapeDouble(double[] values, int rows, int columns) {
    Objects.checkFromIndexSize(0, Math.multiplyExact(rows, columns), values.length);
    return IntStream.range(0, rows)
        .mapToObj(i -> Arrays.copyOfRange(values, i * columns, (i + 1) * columns))
        .toArray(double[][]::new);
  }

  /** Returns the values as doubles. */
  public static double[] doubleCopyOf(float[] values) {
    return toDoubles(values);
  }

  /** Returns the values as floats. */
  public static float[] floatCopyOf(double[] values) {
    return toFloats(values);
  }

  /** Returns the values as doubles. */
  public static double[] toDouble(int[] values) {
    return toDoubles(values);
  }

  /** Returns the values as doubles. */
  public static double[] toDouble(long[] values) {
    return toDoubles(values);
  }

  /** Returns the values as longs, rounded toward zero. */
  public static long[] toLongs(double[] values) {
    return DoubleStream.of(values).mapToLong(value -> (long) value).toArray();
  }

  /** Returns the values as longs, rounded toward zero. */
  public static long[] toLongs(float[] values) {
    return toLongs(toDoubles(values));
  }

  /**
   * Returns the integers from the lesser bound up to but without the greater, in reverse if {@code
   * from} is the greater.
   */
  public static long[] range(long from, long to) {
    return from <= to ? LongStream.range(from, to).toArray() : reverseCopy(range(to, from));
  }

  /** Returns the indices that put the values in rising order. Ties keep theirs. */
  public static int[] argsort(int[] values) {
    return argsort(values, true);
  }

  /** Returns the indices that put the values in order. Ties keep theirs. */
  public static int[] argsort(int[] values, boolean ascending) {
    Comparator<Integer> rising = Comparator.comparingInt(i -> values[i]);
    return toArray(
        IntStream.range(0, values.length)
            .boxed()
            .sorted(ascending ? rising : rising.reversed())
            .toList());
  }

  /** Returns whether no value occurs twice. */
  public static boolean allUnique(int[] values) {
    return IntStream.of(values).distinct().count() == values.length;
  }

  /** Returns a new array of zeros, with 1 at {@code outcome}. */
  public static int[] toOutcomeArray(int outcome, int classes) {
    int[] zeros = new int[classes];
    zeros[outcome] = 1;
    return zeros;
  }

  /** Returns a new array of the lengths of a Java array, of its first element, and so on. */
  public static int[] arrayShape(Object nest) {
    int[] own = {Array.getLength(nest)};
    return nest instanceof Object[] parts && parts.length > 0 && parts[0].getClass().isArray()
        ? combine(own, arrayShape(parts[0]))
        : own;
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
