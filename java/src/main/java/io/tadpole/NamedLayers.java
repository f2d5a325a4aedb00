package io.tadpole;

import static io.tadpole.NamedFormulas.check;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operands;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import io.tadpole.nn.ImageResizeMethod;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What the layers and the matrix ops of {@link NamedOps} need beyond one call. */
final class NamedLayers {
  private static final int MOST_STEPS = 100;

  /** CBLAS's code for a transposed matrix, which ND4J takes as well as 1. */
  private static final int TRANSPOSED = 112;

  private NamedLayers() {}

  /** Without a {@code mean}, the statistics are those of {@code x}. */
  static INDArray[] fusedBatchNorm(
      String op,
      INDArray x,
      INDArray scale,
      INDArray offset,
      @Nullable INDArray mean,
      @Nullable INDArray variance,
      boolean channelsFirst,
      double epsilon) {
    check(op, x.rank() == 4, "it takes images of rank 4, not " + Arrays.toString(x.shape()) + ".");
    int channels = channelsFirst ? 1 : 3;
    if (mean != null) {
      check(op, variance != null, "it needs the input variance.");
      INDArray y =
          Nd4j.nn().batchNorm(x, mean, required(op, variance), scale, offset, epsilon, channels);
      return new INDArray[] {y, mean.like(), mean.like()};
    }
    int[] others = {0, 2, 4 - channels};
    INDArray own = x.mean(others);
    INDArray y =
        Nd4j.nn().batchNorm(x, own, x.var(false, others), scale, offset, epsilon, channels);
    return new INDArray[] {y, own, x.var(true, others)};
  }

  /**
   * {@code has} tells of the bias, the lengths, the first output and cell state, and the peepholes.
   */
  static INDArray[] lstmLayer(
      String op, INDArray[] given, boolean[] has, IntFunction<Operation> layer) {
    @Nullable INDArray[] more = new INDArray[has.length];
    int count = 3;
    for (int i = 0; i < has.length; i++) {
      more[i] = has[i] && count++ < given.length ? given[count - 1] : null;
    }
    check(
        op,
        count == given.length,
        "its booleans ask for " + count + " inputs, and it was given " + given.length + ".");
    return Results.all(
        op,
        layer.apply(Operands.given(more[0], more[4], more[2], more[3], more[1])),
        Arrays.asList(
            Operands.present(
                3, given[0], given[1], given[2], more[0], more[4], more[2], more[3], more[1])),
        0);
  }

  static INDArray upsamplingSlope(String op, INDArray x, INDArray gradient, int channelsFirst) {
    check(op, x.rank() == 4 && gradient.rank() == 4 && !x.isEmpty(), "it takes images of rank 4.");
    int rows = channelsFirst == 0 ? 1 : 2;
    Operation upsampling =
        new Operation.Upsampling2d(
            Engine.toInt(op, gradient.size(rows) / x.size(rows)),
            Engine.toInt(op, gradient.size(rows + 1) / x.size(rows + 1)),
            channelsFirst);
    return GraphCalls.slope(op, upsampling, x, gradient);
  }

  static INDArray blocks(String op, INDArray x, INDArray sides, INDArray widths, boolean gathers) {
    check(op, sides.length() == 2 && widths.length() == 4, "it takes blocks of two axes.");
    int[] all = NamedFormulas.ints(op, widths);
    Operation blocks =
        new Operation.BatchBlocks(
            NamedFormulas.ints(op, sides),
            Arrays.copyOf(all, 2),
            Arrays.copyOfRange(all, 2, 4),
            gathers);
    return GraphCalls.compute(op, blocks, List.of(x));
  }

  static INDArray nearest(String op, INDArray x, int[] size, boolean corners, boolean centres) {
    check(
        op,
        (x.rank() == 3 || x.rank() == 4) && size.length == 2 && size[0] > 0 && size[1] > 0,
        "it takes NHWC images, and a height and a width above 0.");
    check(op, !(corners && centres), "set alignCorners or halfPixelCenters, not both.");
    INDArray result = x;
    for (int i = 0; i < 2; i++) {
      int axis = x.rank() - 3 + i;
      long ends = corners && size[i] > 1 ? 1 : 0;
      // Each position is (place * from + shift) / to, rounded down.
      long from = 2 * (x.size(axis) - ends);
      long to = 2 * (size[i] - ends);
      long shift = corners ? ends * to / 2 : centres ? from / 2 : 0;
      INDArray places = ArrangeCalls.progression(op, DataType.LONG, shift, from, size[i]);
      result = Nd4j.base().gather(result, places.divi(to), axis);
    }
    return result;
  }

  static ImageResizeMethod area(String op, boolean alignCorners) {
    check(op, !alignCorners, "it does not align the corners.");
    return ImageResizeMethod.ResizeArea;
  }

  static INDArray[] products(String op, INDArray alpha, INDArray[] operands, int turnX, int turnY) {
    Operation product =
        new Operation.BatchMmul(
            turnX == 1 || turnX == TRANSPOSED, turnY == 1 || turnY == TRANSPOSED);
    INDArray[] products = Results.all(op, product, List.of(operands), 0);
    check(
        op,
        alpha.length() == 1 || alpha.length() == products.length,
        "alpha must have one element, or one for each product.");
    for (int i = 0; i < products.length; i++) {
      products[i].muli(alpha.getDouble(i % alpha.length()));
    }
    return products;
  }

  /** The iteration of Denman and Beavers, which takes the root and its inverse along together. */
  static INDArray squareRoot(String op, INDArray x) {
    if (x.rank() > 2 && !x.isEmpty()) {
      return Nd4j.stack(
          0,
          LongStream.range(0, x.size(0))
              .mapToObj(i -> squareRoot(op, x.get(NDArrayIndex.point(i))))
              .toArray(INDArray[]::new));
    }
    check(
        op,
        x.rank() == 2 && x.size(0) == x.size(1) && !x.isEmpty(),
        "it takes square matrices, not " + Arrays.toString(x.shape()) + ".");
    double size = x.amaxNumber().doubleValue();
    INDArray scaled = x.castTo(DataType.DOUBLE).div(size);
    INDArray root = scaled;
    INDArray inverse = Nd4j.eye(DataType.DOUBLE, x.size(0));
    boolean settled = false;
    for (int step = 0; step < MOST_STEPS && !settled; step++) {
      INDArray next = Nd4j.math().matrixInverse(inverse).addi(root).divi(2);
      inverse = Nd4j.math().matrixInverse(root).addi(inverse).divi(2);
      // The error is squared at each step, so the next is at the level of rounding.
      settled = next.distance2(root) <= 1e-10 * next.norm2Number().doubleValue();
      root = next;
    }
    check(
        op,
        settled && root.mmul(root).distance2(scaled) <= 1e-8 * x.size(0),
        "it found no real root. No eigenvalue may be zero or negative.");
    return root.muli(Math.sqrt(size))
        .castTo(x.dataType().isFPType() ? x.dataType() : Defaults.floatType);
  }
}
