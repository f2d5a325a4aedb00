package io.tadpole.misuse;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Makes the arrays of one call. Most share a shape and a type, so that they fit each other. */
final class Operands {
  /** The last is too large for the Java heap's small arrays. */
  private static final long[][] SHAPES = {
    {3, 3},
    {3, 3},
    {3, 3},
    {2, 3},
    {3},
    {2, 3, 3},
    {2, 2, 2, 2},
    {1, 3},
    {3, 1},
    {1},
    {},
    {0},
    {0, 3},
    {3, 0},
    {33, 33}
  };

  /** They cost no memory, so they reach the arithmetic on sizes. */
  private static final long[][] VAST_AND_EMPTY = {
    {0, 1L << 40}, {1L << 40, 0}, {1L << 31, 0, 1L << 26}
  };

  final List<INDArray> all = new ArrayList<>();

  /** The memory of those that no call may write. It holds zeros. */
  final List<ByteBuffer> readOnly = new ArrayList<>();

  final long[] usualShape;
  final DataType usualType;
  private final Dice dice;

  Operands(Dice dice) {
    this.dice = dice;
    usualShape = dice.pick(SHAPES);
    usualType =
        dice.below(3) == 0
            ? dice.pick(DataType.values())
            : dice.pick(DataType.DOUBLE, DataType.FLOAT);
  }

  static int length(long[] shape) {
    return (int) LongStream.of(shape).reduce(1, (a, b) -> a * b);
  }

  INDArray next() {
    boolean aliased = dice.awkward() && dice.below(4) == 0 && !all.isEmpty();
    INDArray array =
        aliased ? alias(all.get(dice.below(all.size()))) : dice.awkward() ? oddOne() : plain();
    all.add(array);
    return array;
  }

  /** Returns an array that is at least open. */
  INDArray nextOpen() {
    INDArray array = next();
    return array.wasClosed() ? nextOpen() : array;
  }

  private INDArray alias(INDArray array) {
    return array.wasClosed() || dice.flag()
        ? array
        : dice.flag() ? array.transpose() : array.flip();
  }

  private INDArray plain() {
    long[] shape =
        dice.awkward() ? dice.pick(SHAPES) : dice.below(4) == 0 ? new long[] {3} : usualShape;
    DataType type =
        dice.awkward()
            ? dice.pick(DataType.values())
            : dice.below(6) == 0 ? DataType.LONG : usualType;
    double[] values = new double[length(shape)];
    // A diagonal matrix suits every decomposition.
    long gap = shape.length == 2 && dice.flag() ? shape[1] + 1 : 0;
    Arrays.setAll(values, i -> gap > 0 ? (i % gap == 0 ? 1 : 0) : dice.below(3));
    while (values.length > 0 && dice.awkward()) {
      values[dice.below(values.length)] = dice.flag() ? dice.real() : (double) dice.integer();
    }
    return Nd4j.createFromArray(values).castTo(type).reshape(shape).dup(dice.pick('c', 'f'));
  }

  private INDArray oddOne() {
    INDArray array = plain();
    DataType type = array.dataType();
    switch (dice.below(7)) {
      case 0 -> array.close();
      case 1 -> Nd4j.getCompressor().compressi(array, "GZIP");
      case 2 -> {
        ByteBuffer zeros = ByteBuffer.allocateDirect(8 * length(array.shape())).asReadOnlyBuffer();
        array = Nd4j.wrap(zeros.order(ByteOrder.nativeOrder()), type, array.shape());
        readOnly.add(zeros);
      }
      case 3 -> array = array.flip();
      case 4 -> array = Nd4j.ones(type, LongStream.generate(() -> 1).limit(32).toArray());
      case 5 -> array = Nd4j.zeros(type, dice.pick(VAST_AND_EMPTY));
      default ->
          array =
              Nd4j.create(
                  Nd4j.scalar(type, 1).data(), array.shape(), new long[array.rank()], 0L, 'c');
    }
    return array;
  }
}
