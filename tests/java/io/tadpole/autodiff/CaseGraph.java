package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A graph of its own for one case of {@link GradientTest}, with seeded operands. */
final class CaseGraph {
  final SameDiff sd = SameDiff.create();
  final List<SDVariable> trained = new ArrayList<>();
  private final Random random = new Random(7);

  INDArray draw(double low, double high, long... shape) {
    return Nd4j.createFromArray(random.doubles(count(shape), low, high).toArray()).reshape(shape);
  }

  /** A variable whose gradient is checked. */
  SDVariable of(INDArray value) {
    trained.add(sd.var(value));
    return trained.get(trained.size() - 1);
  }

  SDVariable any(long... shape) {
    return of(draw(-2, 2, shape));
  }

  SDVariable fraction(long... shape) {
    return of(draw(0.1, 0.9, shape));
  }

  /** A constant with values like those of {@link #any}. */
  SDVariable fixed(long... shape) {
    return sd.constant(draw(-2, 2, shape));
  }

  SDVariable ints(int... values) {
    return sd.constant(Nd4j.createFromArray(values));
  }

  /** A constant of integers from 0 to below {@code bound}. */
  SDVariable indices(int bound, long... shape) {
    return sd.constant(
        Nd4j.createFromArray(random.ints(count(shape), 0, bound).toArray()).reshape(shape));
  }

  SDVariable flags(long... shape) {
    return sd.constant(draw(-1, 1, shape).gt(0));
  }

  /**
   * One number that depends on each element. Unequal weights tell a gradient from its transpose.
   */
  SDVariable all(SDVariable... results) {
    return Stream.of(results).map(this::weighted).reduce(SDVariable::add).orElseThrow();
  }

  private SDVariable weighted(SDVariable result) {
    INDArray value = result.eval();
    SDVariable weights = sd.constant(draw(0.5, 1.5, value.shape()));
    if (value.dataType().isFPType()) {
      return result.mul(weights).sum();
    }
    return sd.stopGradient(result).castTo(DataType.DOUBLE).mul(weights).sum();
  }

  private static long count(long[] shape) {
    return LongStream.of(shape).reduce(1, (a, b) -> a * b);
  }
}
