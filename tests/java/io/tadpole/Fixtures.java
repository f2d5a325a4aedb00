package io.tadpole;

import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Arrays that many tests start from. */
public final class Fixtures {
  private Fixtures() {}

  /** Returns 1, 2, 3 and so on as DOUBLE, in c order. */
  public static INDArray counting(long... shape) {
    long length = LongStream.of(shape).reduce(1, (a, b) -> a * b);
    return Nd4j.create(DoubleStream.iterate(1, x -> x + 1).limit(length).toArray(), shape);
  }
}
