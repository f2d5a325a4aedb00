package io.tadpole.shapes;

import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The ways in which the same values can lie in memory. Whatever lies between them is zero. */
enum Placement {
  C_ORDER,
  F_ORDER,
  STEPPED,
  REVERSED,
  PERMUTED,
  FAR_INTO_NATIVE_MEMORY;

  INDArray of(INDArray x) {
    return switch (this) {
      case C_ORDER -> x.dup('c');
      case F_ORDER -> x.dup('f');
      case STEPPED ->
          Nd4j.zeros(x.dataType(), Arrays.stream(x.shape()).map(size -> 2 * size + 1).toArray())
              .get(
                  Arrays.stream(x.shape())
                      .mapToObj(size -> NDArrayIndex.interval(1, 2, 2 * size + 1))
                      .toArray(INDArrayIndex[]::new))
              .assign(x);
      case REVERSED -> x.flip().dup().flip();
      case PERMUTED ->
          x.permute(rotation(x.rank(), 1)).dup().permute(rotation(x.rank(), x.rank() - 1));
      case FAR_INTO_NATIVE_MEMORY ->
          Nd4j.zeros(x.dataType(), 5000 + x.length())
              .narrow(0, 5000, x.length())
              .reshape(x.shape())
              .assign(x);
    };
  }

  private static int[] rotation(int rank, int steps) {
    return IntStream.range(0, rank).map(axis -> (axis + steps) % rank).toArray();
  }
}
