package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.Distribution;
import io.tadpole.INDArray;
import io.tadpole.MMulTranspose;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import io.tadpole.Transforms;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.Pooling2D;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.numpy.Np;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the generated op objects need beyond one public call. */
final class Formulas {
  private Formulas() {}

  static INDArray one(INDArray like) {
    return Nd4j.scalar(like.dataType(), 1);
  }

  static INDArray orOne(@Nullable INDArray weights, INDArray like) {
    return weights == null ? one(like) : weights;
  }

  static INDArray along(BroadcastOp.Along function, INDArray x, INDArray y) {
    return function.apply(x, y, x.ulike(), IntStream.range(0, x.rank()).toArray());
  }

  /**
   * Returns {@code x} with {@code value} for the elements that are within {@code eps} of {@code
   * compare}.
   */
  static INDArray replacedNear(INDArray x, double compare, double eps, double value) {
    INDArray distance = Transforms.abs(x.castTo(DataType.DOUBLE).sub(compare), false);
    return Np.where(
        Transforms.or(x.eq(compare), distance.lte(eps)), Nd4j.scalar(x.dataType(), value), x);
  }

  /** Gives a reduction of {@code x} its axes back, if {@code keepDims} is set. */
  static INDArray kept(INDArray reduced, INDArray x, boolean keepDims, int[] dimensions) {
    long[] shape = x.shape();
    for (int axis :
        dimensions.length == 0 ? IntStream.range(0, shape.length).toArray() : dimensions) {
      shape[Math.floorMod(axis, shape.length)] = 1;
    }
    return keepDims ? reduced.reshape('c', shape) : reduced;
  }

  static INDArray allProducts(INDArray x, INDArray y, int[] dimensions) {
    int[] axes = dimensions.length == 0 ? IntStream.range(0, x.rank()).toArray() : dimensions;
    return Nd4j.tensorMmul(x, y, new int[][] {axes, axes})
        .reshape('c', x.tensorsAlongDimension(axes), y.tensorsAlongDimension(axes));
  }

  static int[] turns(@Nullable MMulTranspose turns) {
    return turns == null
        ? new int[3]
        : new int[] {
          turns.isTransposeA() ? 1 : 0,
          turns.isTransposeB() ? 1 : 0,
          turns.isTransposeResult() ? 1 : 0
        };
  }

  /** Returns each list of axes after its length. */
  static int[] counted(int[][] lists) {
    return Arrays.stream(lists)
        .flatMapToInt(list -> IntStream.concat(IntStream.of(list.length), IntStream.of(list)))
        .toArray();
  }

  static int side(int[] blocks) {
    Preconditions.checkArgument(
        blocks.length == 2 && blocks[0] == blocks[1],
        "This op takes square blocks, not %s. Nd4j.cnn() takes others.",
        Arrays.toString(blocks));
    return blocks[0];
  }

  /** Returns a new sample in the type and the shape of {@code like}. */
  static INDArray drawn(Distribution distribution, Random random, INDArray like) {
    return new Distribution(distribution, random) {}.sample(like.ulike());
  }

  /**
   * Returns each element of {@code x} with the probability {@code p}, and otherwise {@code other}.
   */
  static INDArray either(INDArray x, INDArray other, double p, Random random) {
    return Np.where(
        drawn(Nd4j.getDistributions().createBinomial(1, p), random, x).neq(0), x, other);
  }

  static INDArray either(INDArray x, double other, double p, Random random) {
    return either(x, Nd4j.scalar(x.dataType(), other), p, random);
  }

  static INDArray inRange(INDArray x, double low, double high) {
    INDArray outside =
        low == 0 && high == 1 ? x.like() : Transforms.floor(x.mul(high - low)).addi(low);
    return Np.where(Transforms.and(x.gte(low), x.lte(high)), x, outside);
  }

  static String pooling(Pooling2DConfig config) {
    return config.getType().name().toLowerCase(Locale.ROOT) + "pool2d";
  }

  /** A norm's p takes the place of the divisor. */
  static int[] window(Pooling2DConfig config) {
    int[] window = config.toArguments();
    if (config.getType() == Pooling2D.Pooling2DType.PNORM) {
      window[9] = (int) config.getExtra();
    }
    return window;
  }

  /** Returns the integers of col2im, for images of the output's size, or else the smallest. */
  static int[] images(Conv2DConfig config, INDArray @Nullable [] outputs) {
    int[] all = config.toArguments();
    long[] shape =
        outputs == null || outputs.length == 0 || outputs[0].rank() != 4
            ? new long[] {0, 0, -1, -1}
            : outputs[0].shape();
    return new int[] {
      all[2],
      all[3],
      all[4],
      all[5],
      Math.toIntExact(shape[2]),
      Math.toIntExact(shape[3]),
      all[6],
      all[7],
      all[8]
    };
  }
}
