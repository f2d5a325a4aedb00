package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Makes the seeded operands of one call, and remembers them so that writes to them are seen. */
final class Inputs {
  final DataType type;
  final List<INDArray> made = new ArrayList<>();
  private final Layout layout;
  private final boolean copiesViews;
  private final Random random;

  Inputs(long seed, DataType type, Layout layout, boolean copiesViews) {
    this.random = new Random(seed);
    this.type = type;
    this.layout = layout;
    this.copiesViews = copiesViews;
  }

  /** A matrix of the shape [3, 4]. */
  INDArray m() {
    return of(3, 4);
  }

  /** A tensor of the shape [2, 3, 4]. */
  INDArray t() {
    return of(2, 3, 4);
  }

  /** Values of either sign where the type has both, and never 0. */
  INDArray of(long... shape) {
    boolean signed = type != DataType.UBYTE;
    return draw(
        () ->
            type == DataType.BOOL
                ? random.nextInt(2)
                : magnitude() * (random.nextBoolean() && signed ? -1 : 1),
        shape);
  }

  INDArray positive(long... shape) {
    return draw(this::magnitude, shape);
  }

  /** A [3, 4] matrix of values between 0 and 1. */
  INDArray fractions() {
    return draw(() -> (1 + random.nextInt(63)) / 64.0, 3, 4);
  }

  /** A [3, 4] matrix of 0, 1 and 2, so that it has ties and zeros. */
  INDArray ties() {
    return draw(() -> random.nextInt(3), 3, 4);
  }

  /** A well-conditioned, symmetric, positive definite matrix of the shape [3, 3]. */
  INDArray definite() {
    double a = random.nextDouble();
    double b = random.nextDouble();
    return place(new double[] {4, a, b, a, 6, -b, b, -b, 9}, 3, 3);
  }

  INDArray vector(double... values) {
    return place(values, values.length);
  }

  INDArray mask() {
    return Nd4j.createFromArray(
        new boolean[][] {
          {true, false, true, true}, {false, false, true, false}, {true, true, false, false}
        });
  }

  /** Floats are multiples of 1/64, which every floating-point type holds exactly. */
  private double magnitude() {
    return type.isFPType() ? (16 + random.nextInt(240)) / 64.0 : 1 + random.nextInt(5);
  }

  private INDArray draw(DoubleSupplier source, long... shape) {
    long length = Arrays.stream(shape).reduce(1, (a, b) -> a * b);
    return place(DoubleStream.generate(source).limit(length).toArray(), shape);
  }

  private INDArray place(double[] values, long... shape) {
    INDArray plain = Nd4j.createFromArray(values).castTo(type).reshape(shape);
    INDArray placed =
        shape.length == 0
            ? plain
            : switch (layout) {
              case C -> plain.dup('c');
              case F -> plain.dup('f');
              case STEPPED -> stepped(shape).assign(plain);
              case PERMUTED -> permuted(plain);
            };
    made.add(copiesViews && layout.isView() ? placed.dup('c') : placed);
    return made.get(made.size() - 1);
  }

  private INDArray stepped(long[] shape) {
    // ND4J's stepped interval takes too many elements when its range has only one.
    INDArrayIndex[] odd =
        Arrays.stream(shape)
            .mapToObj(
                size ->
                    size == 1 ? NDArrayIndex.interval(1, 2) : NDArrayIndex.interval(1, 2, 2 * size))
            .toArray(INDArrayIndex[]::new);
    return Nd4j.zeros(type, Arrays.stream(shape).map(size -> 2 * size + 1).toArray()).get(odd);
  }

  private static INDArray permuted(INDArray plain) {
    int rank = plain.rank();
    int[] there = IntStream.range(0, rank).map(axis -> (axis + 1) % rank).toArray();
    int[] back = IntStream.range(0, rank).map(axis -> (axis + rank - 1) % rank).toArray();
    return plain.permute(there).dup('c').permute(back);
  }
}
