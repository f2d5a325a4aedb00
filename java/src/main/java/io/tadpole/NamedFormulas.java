package io.tadpole;

import io.tadpole.internal.call.ArrangeCalls;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.LaneCalls;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.NpMovingCalls;
import io.tadpole.internal.call.NpRandomCalls;
import io.tadpole.internal.call.NpSetsCalls;
import io.tadpole.internal.call.NpStatisticsCalls;
import io.tadpole.internal.call.PackedLu;
import io.tadpole.internal.call.ScatterOp;
import io.tadpole.internal.call.SelectionCalls;
import io.tadpole.internal.call.SvdFactors;
import io.tadpole.internal.call.UniqueAllResult;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@link NamedOps} needs beyond one call: it unpacks ND4J's arguments, and joins a few calls.
 */
final class NamedFormulas {
  private NamedFormulas() {}

  static void check(String op, boolean holds, String complaint) {
    if (!holds) {
      throw new ND4JIllegalStateException(op + ": " + complaint);
    }
  }

  static long[] longs(INDArray x) {
    return x.isEmpty() ? new long[0] : x.ravel('c').toLongVector();
  }

  static int[] ints(String op, INDArray x) {
    return Layouts.toInts(op, longs(x));
  }

  static long[] joined(long[] first, long... second) {
    return LongStream.concat(LongStream.of(first), LongStream.of(second)).toArray();
  }

  /** Returns what {@code given} holds, or else one of the equal parts of {@code all}. */
  static int[] part(String op, @Nullable INDArray given, int[] all, int number, int parts) {
    check(
        op,
        all.length % parts == 0,
        Arrays.toString(all) + " must have " + parts + " equal parts.");
    int length = all.length / parts;
    return given != null
        ? ints(op, given)
        : Arrays.copyOfRange(all, number * length, (number + 1) * length);
  }

  /**
   * Returns the height and the width of one half of {@code all}, which may span the four axes of
   * NHWC.
   */
  static int[] spatial(String op, int[] all, int number) {
    int[] half = part(op, null, all, number, 2);
    return half.length == 4 && half[0] == 1 && half[3] == 1 ? new int[] {half[1], half[2]} : half;
  }

  /** Returns two lists of axes, each of which follows its length. */
  static int[][] counted(String op, int[] all) {
    int second = all.length == 0 ? -1 : all[0] + 1;
    check(
        op,
        second > 0 && second < all.length && all[second] == all.length - second - 1,
        Arrays.toString(all) + " must be two lists of axes, each after its length.");
    return new int[][] {
      Arrays.copyOfRange(all, 1, second), Arrays.copyOfRange(all, second + 1, all.length)
    };
  }

  static boolean withoutWeights(String op, boolean scaled, boolean withWeights) {
    check(op, !withWeights, "it does not give the attention's weights.");
    return scaled;
  }

  static double linearOnly(String op, boolean nearest, double outside) {
    check(op, !nearest, "it resizes only linearly, which is the method 0.");
    return outside;
  }

  static INDArray blankFirst(String op, INDArray labels, int blank) {
    check(op, blank == 0, "the blank must be class 0, not " + blank + ".");
    return labels;
  }

  static INDArray bitcast(String op, INDArray x, DataType type) {
    int from = x.dataType().width();
    long[] shape = x.shape();
    if (from > type.width()) {
      shape = joined(shape, from / type.width());
    } else if (from < type.width()) {
      int count = type.width() / from;
      check(
          op,
          x.rank() > 0 && x.size(-1) == count,
          "the last axis of " + Arrays.toString(shape) + " must have the size " + count + ".");
      shape = Arrays.copyOf(shape, shape.length - 1);
    }
    return BufferTransfers.create(
        op, x.dup('c').data().asNio().order(ByteOrder.nativeOrder()), type, shape);
  }

  static INDArray packed(String op, INDArray bits) {
    check(
        op,
        bits.rank() > 0 && bits.size(-1) % 8 == 0,
        "the last axis of " + Arrays.toString(bits.shape()) + " must be a multiple of 8.");
    long[] shape = bits.shape();
    shape[shape.length - 1] /= 8;
    INDArray places = Nd4j.createFromArray(128, 64, 32, 16, 8, 4, 2, 1);
    return bits.reshape('c', joined(shape, 8))
        .castTo(DataType.INT)
        .muli(places)
        .sum(-1)
        .castTo(DataType.UBYTE);
  }

  static INDArray levelled(
      String op, INDArray x, INDArray least, INDArray most, int bits, boolean narrow) {
    check(
        op,
        bits >= 2 && bits <= 16 && most.gt(least).all(),
        "it takes 2 to 16 bits, and a range whose end is above its start.");
    int steps = (1 << bits) - (narrow ? 2 : 1);
    INDArray step = most.sub(least).divi(steps);
    INDArray zero =
        Transforms.floor(FormulaCalls.clip(op, least.div(step).negi(), 0, steps).addi(0.5));
    INDArray level = Transforms.floor(x.div(step).addi(zero).addi(0.5));
    return FormulaCalls.clip(op, level, 0, steps).subi(zero).muli(step);
  }

  static INDArray updated(
      String op, ScatterUpdate.UpdateOp how, INDArray x, INDArray updates, int[] lists) {
    int[][] both = counted(op, lists);
    INDArray result = x.dup();
    Nd4j.scatterUpdate(how, result, Nd4j.createFromArray(both[1]), updates, both[0]);
    return result;
  }

  static INDArray quotientOrZero(String op, INDArray x, INDArray y) {
    INDArray isZero = y.eq(0);
    return ArrayCalls.select(op, isZero, 0, x.div(ArrayCalls.select(op, isZero, 1, y)));
  }

  static INDArray logSumExp(INDArray x, boolean keepDims, int[] axes) {
    INDArray sums = Nd4j.math().logSumExp(x, axes);
    return keepDims ? sums.reshape('c', x.max(true, axes).shape()) : sums;
  }

  static INDArray[] statistics(String op, INDArray x, INDArray axes) {
    INDArray sums = x.sum(ints(op, axes));
    INDArray count = Nd4j.scalar(x.dataType(), x.length() / Math.max(1, sums.length()));
    return new INDArray[] {count, sums, Nd4j.math().squaredNorm(x, ints(op, axes))};
  }

  static INDArray inTopK(String op, INDArray scores, INDArray labels, int k) {
    check(
        op,
        scores.rank() == 2 && labels.length() == scores.size(0),
        "it takes a row of scores for each label.");
    INDArray rows = ArrangeCalls.progression(op, DataType.LONG, 0, 1, labels.length());
    INDArray own =
        Nd4j.base().gatherNd(scores, Nd4j.stack(1, rows, labels.ravel('c').castTo(DataType.LONG)));
    return scores.gt(own.reshape('c', -1, 1)).sum(1).lt(k);
  }

  static INDArray nth(String op, INDArray x, INDArray n, boolean reverse) {
    return Nd4j.base()
        .gather(
            LaneCalls.sorted(op, x, new int[] {-1}, !reverse),
            n.reshape('c', new long[0]),
            x.rank() - 1);
  }

  /** The elements outside {@code range} count for the outer bins. */
  static INDArray histogram(String op, INDArray x, long bins, @Nullable INDArray range) {
    check(op, range == null || range.length() == 2, "the range must be two numbers.");
    INDArray ends = range == null ? x : range;
    double low = ends.minNumber().doubleValue();
    double high = ends.maxNumber().doubleValue();
    INDArray held = FormulaCalls.clip(op, x.castTo(DataType.DOUBLE), low, high);
    return NpStatisticsCalls.histogram(
            op, held, bins, new double[] {low, high > low ? high : low + 1}, null, null)
        .hist();
  }

  static INDArray bincount(
      String op, INDArray x, @Nullable INDArray weights, long least, long most) {
    INDArray counts =
        NpStatisticsCalls.bincount(
            op, x.ravel('c'), weights == null ? null : weights.ravel('c'), least);
    return counts
        .get(NDArrayIndex.interval(0, Math.min(most, counts.length())))
        .castTo(weights == null ? x.dataType() : weights.dataType());
  }

  /**
   * Returns the values in the order of their first places, each element's number among them, and
   * their counts.
   */
  static INDArray[] unique(String op, INDArray x) {
    UniqueAllResult sorted = NpSetsCalls.uniqueAll(op, x.ravel('c'));
    INDArray order = NpSetsCalls.argsort(op, sorted.indices(), null, null, null);
    INDArray numbers = NpSetsCalls.argsort(op, order, null, null, null);
    return new INDArray[] {
      SelectionCalls.takeAlong(op, sorted.values(), 0, order),
      SelectionCalls.takeAlong(op, numbers, 0, sorted.inverseIndices()),
      SelectionCalls.takeAlong(op, sorted.counts(), 0, order)
    };
  }

  static INDArray matrix(String op, INDArray x, long axis) {
    check(
        op,
        Math.abs(axis) <= x.rank(),
        "the axis " + axis + " is outside the rank " + x.rank() + ".");
    int at = (int) (axis < 0 ? axis + x.rank() : axis);
    long[] shape = x.shape();
    return x.reshape(
        'c',
        Arrays.stream(shape, 0, at).reduce(1, (a, b) -> a * b),
        Arrays.stream(shape, at, shape.length).reduce(1, (a, b) -> a * b));
  }

  static INDArray squeezed(String op, INDArray x, int[] axes) {
    for (int axis : axes) {
      check(
          op,
          x.size(axis) == 1,
          "axis " + axis + " of " + Arrays.toString(x.shape()) + " is not of size 1.");
    }
    return x.reshape(
        'c',
        IntStream.range(0, x.rank())
            .filter(
                at ->
                    axes.length == 0
                        ? x.size(at) != 1
                        : IntStream.of(axes).noneMatch(axis -> Math.floorMod(axis, x.rank()) == at))
            .mapToLong(x::size)
            .toArray());
  }

  static INDArray repeated(String op, INDArray x, @Nullable INDArray counts, long[] integers) {
    int last = integers.length - 1;
    check(op, last >= 0, "it needs an axis as its last integer argument.");
    return ArrangeCalls.repeat(
        op, x, integers[last], counts == null ? Arrays.copyOf(integers, last) : longs(counts));
  }

  static INDArray rolled(
      String op, INDArray x, @Nullable INDArray shifts, @Nullable INDArray axes, long[] integers) {
    check(op, shifts != null || integers.length > 0, "it needs a shift.");
    int[] along =
        axes != null
            ? ints(op, axes)
            : Layouts.toInts(op, LongStream.of(integers).skip(shifts == null ? 1 : 0).toArray());
    return NpMovingCalls.roll(
        op, x, shifts == null ? (Object) integers[0] : shifts, along.length == 0 ? null : along);
  }

  /**
   * Returns a copy of {@code x} with {@code updates} combined into the parts at {@code
   * coordinates}.
   */
  static INDArray scattered(
      String op, ScatterOp how, INDArray x, INDArray coordinates, INDArray updates) {
    long[] shape = x.shape();
    long depth = coordinates.size(-1);
    check(
        op,
        depth <= shape.length,
        "there are " + depth + " indices for the shape " + Arrays.toString(shape) + ".");
    long[] leading = Arrays.copyOf(shape, (int) depth);
    long count = LongStream.of(leading).reduce(1, (a, b) -> a * b);
    INDArray numbers =
        ArrangeCalls.progression(op, DataType.LONG, 0, 1, count).reshape('c', leading);
    INDArray places = Nd4j.base().gatherNd(numbers, coordinates).ravel('c');
    INDArray result = x.dup('c');
    if (!places.isEmpty()) {
      SelectionCalls.scatterAlong(
          op,
          result.reshape('c', count, -1),
          how,
          updates.reshape('c', places.length(), -1),
          0,
          places,
          false);
    }
    return result;
  }

  static INDArray range(
      String op,
      @Nullable INDArray first,
      @Nullable INDArray second,
      @Nullable INDArray third,
      long[] integers,
      double[] reals,
      @Nullable DataType type) {
    double[] given =
        first != null
            ? Stream.of(first, second, third)
                .filter(it -> it != null)
                .mapToDouble(it -> it.getDouble(0))
                .toArray()
            : integers.length > 0 ? LongStream.of(integers).asDoubleStream().toArray() : reals;
    check(
        op,
        given.length >= 1 && given.length <= 3,
        "it takes an end, or a start, an end and a step.");
    DataType usual =
        first != null ? first.dataType() : integers.length > 0 ? DataType.INT : Defaults.floatType;
    return ArrangeCalls.arange(
        op,
        type == null ? usual : type,
        given.length > 1 ? given[0] : 0,
        given[given.length > 1 ? 1 : 0],
        given.length > 2 ? given[2] : 1);
  }

  static INDArray eye(String op, char order, long[] sizes, DataType type) {
    check(op, sizes.length > 0, "it needs the number of rows.");
    int[] all = Layouts.toInts(op, sizes.length == 1 ? joined(sizes, sizes) : sizes);
    return Nd4j.math().eye(all[0], all[1], type, Arrays.copyOfRange(all, 2, all.length)).dup(order);
  }

  static INDArray diagonals(INDArray x) {
    return Nd4j.math().setDiag(Nd4j.zeros(x.dataType(), joined(x.shape(), x.size(-1))), x);
  }

  static INDArray[] lu(String op, INDArray x) {
    PackedLu packed = LinalgCalls.lu(op, x);
    return new INDArray[] {packed.factors(), packed.rows().castTo(DataType.INT)};
  }

  static INDArray[] svd(String op, INDArray x, boolean full, boolean withVectors) {
    if (!withVectors) {
      return new INDArray[] {LinalgCalls.singularValues(op, x)};
    }
    SvdFactors factors = LinalgCalls.svd(op, x, full);
    return new INDArray[] {
      factors.s(), factors.u(), factors.vt().swapAxes(x.rank() - 2, x.rank() - 1)
    };
  }

  static INDArray layerNorm(
      String op,
      INDArray x,
      INDArray gain,
      @Nullable INDArray bias,
      boolean channelsFirst,
      int[] axes) {
    int[] channels = {channelsFirst && x.rank() > 1 ? 1 : -1};
    INDArray scaled =
        FormulaCalls.standardize(op, x, axes).muli(FormulaCalls.alongAxes(op, x, gain, channels));
    return bias == null ? scaled : scaled.addi(FormulaCalls.alongAxes(op, x, bias, channels));
  }

  static INDArray batchNorm(
      INDArray x,
      INDArray mean,
      INDArray variance,
      @Nullable INDArray gamma,
      @Nullable INDArray beta,
      double epsilon,
      int[] axes) {
    return Nd4j.nn()
        .batchNorm(
            x,
            mean,
            variance,
            gamma == null ? Nd4j.onesLike(mean) : gamma,
            beta == null ? mean.like() : beta,
            epsilon,
            axes.length == 0 ? new int[] {x.rank() - 1} : axes);
  }

  /** {@code window} is that of a pooling, with p in the place of the divisor. */
  static INDArray normPooling(String op, INDArray x, int[] window) {
    check(op, window.length >= 10, "it needs ten integer arguments, the last of which is p.");
    return Convolution.norms(op, x, window, window[9]);
  }

  static INDArray gamma(String op, INDArray shape, INDArray alpha, @Nullable INDArray beta) {
    long[] each =
        beta == null ? alpha.shape() : Shape.broadcastOutputShape(alpha.shape(), beta.shape());
    return NpRandomCalls.gamma(
            op,
            Nd4j.getRandom().nextLong(),
            alpha,
            beta == null ? null : beta.rdiv(1),
            joined(longs(shape), each))
        .castTo(alpha.dataType());
  }

  static INDArray poisson(String op, INDArray shape, INDArray rate) {
    return NpRandomCalls.poisson(
            op, Nd4j.getRandom().nextLong(), rate, joined(longs(shape), rate.shape()))
        .castTo(rate.dataType());
  }

  static INDArray[] chosen(INDArray x, @Nullable INDArray y, int mode, double value) {
    INDArray[] operands = y == null ? new INDArray[] {x} : new INDArray[] {x, y};
    INDArray values = BooleanIndexing.chooseFrom(operands, Conditions.fromInt(mode, value));
    return new INDArray[] {values, Nd4j.scalar(values.length())};
  }

  static INDArray[] clipped(INDArray[] arrays, double limit) {
    double norm =
        Stream.of(arrays).mapToDouble(it -> it.norm2Number().doubleValue()).reduce(0, Math::hypot);
    double factor = norm > limit ? limit / norm : 1;
    return Stream.concat(
            Stream.of(arrays).map(it -> it.mul(factor)),
            Stream.of(Nd4j.scalar(arrays[0].dataType(), norm)))
        .toArray(INDArray[]::new);
  }
}
