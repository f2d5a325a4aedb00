package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Pair;
import io.tadpole.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * New arrays of one shape in several layouts, each with a description, for testing code on views.
 * They hold the numbers from 1 up, in an order that a seed decides. The layouts are not those that
 * ND4J chooses.
 */
public final class NDArrayCreationUtil {
  private NDArrayCreationUtil() {}

  /** Returns a matrix in each layout. */
  public static List<Pair<INDArray, String>> getAllTestMatricesWithShape(
      long rows, long columns, long seed, DataType type) {
    return all(seed, new long[] {rows, columns}, type);
  }

  /** Returns a matrix in each layout, among which are both orders. */
  public static List<Pair<INDArray, String>> getAllTestMatricesWithShape(
      char order, int rows, int columns, int seed, DataType type) {
    return all(seed, new long[] {rows, columns}, type);
  }

  /** Returns an array of rank 3 in each layout. */
  public static List<Pair<INDArray, String>> getAll3dTestArraysWithShape(
      int seed, int[] shape, DataType type) {
    return all(seed, ArrayUtil.toLongArray(shape), type);
  }

  /** Returns an array of rank 3 in each layout. */
  public static List<Pair<INDArray, String>> getAll3dTestArraysWithShape(
      long seed, long[] shape, DataType type) {
    return all(seed, shape, type);
  }

  /** Returns an array of rank 4 in each layout. */
  public static List<Pair<INDArray, String>> getAll4dTestArraysWithShape(
      int seed, int[] shape, DataType type) {
    return all(seed, ArrayUtil.toLongArray(shape), type);
  }

  /** Returns an array of rank 4 in each layout. */
  public static List<Pair<INDArray, String>> getAll4dTestArraysWithShape(
      int seed, long[] shape, DataType type) {
    return all(seed, shape, type);
  }

  /** Returns an array of rank 5 in each layout. */
  public static List<Pair<INDArray, String>> getAll5dTestArraysWithShape(
      int seed, int[] shape, DataType type) {
    return all(seed, ArrayUtil.toLongArray(shape), type);
  }

  /** Returns an array of rank 6 in each layout. */
  public static List<Pair<INDArray, String>> getAll6dTestArraysWithShape(
      int seed, int[] shape, DataType type) {
    return all(seed, ArrayUtil.toLongArray(shape), type);
  }

  private static List<Pair<INDArray, String>> all(long seed, long[] shape, DataType type) {
    INDArray values =
        Nd4j.createFromArray(LongStream.rangeClosed(1, Shape.lengthOf(shape)).toArray());
    Nd4j.shuffle(values, new java.util.Random(seed));
    INDArray plain = values.castTo(type).reshape('c', shape);
    int[] turned =
        IntStream.range(0, shape.length).map(axis -> (axis + 1) % shape.length).toArray();
    List<Pair<INDArray, String>> all = new ArrayList<>();
    for (char order : "cf".toCharArray()) {
      BiConsumer<String, INDArray> add =
          (name, array) ->
              all.add(new Pair<>(array.assign(plain), name + " of " + order + " order"));
      add.accept("dense", Nd4j.create(type, shape, order));
      add.accept(
          "permuted",
          Nd4j.create(type, ArrayUtil.permute(shape, ArrayUtil.invertPermutation(turned)), order)
              .permute(turned));
      add.accept(
          "block",
          Nd4j.create(type, LongStream.of(shape).map(size -> size + 2).toArray(), order)
              .get(
                  LongStream.of(shape)
                      .mapToObj(size -> NDArrayIndex.interval(1, size + 1))
                      .toArray(INDArrayIndex[]::new)));
      add.accept(
          "tensor",
          Nd4j.create(type, ArrayUtil.combine(shape, new long[] {3}), order)
              .tensorAlongDimension(1, ArrayUtil.range(0, shape.length)));
    }
    return all;
  }
}
