package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Law;
import io.tadpole.internal.call.RandomCalls;

/** One draw from a distribution. {@code op} is the name that the caller typed. */
record Draw(String op, Law law, double first, double second) {
  static Draw uniform(String op) {
    return new Draw(op, Law.UNIFORM, 0, 1);
  }

  static Draw normal(String op) {
    return new Draw(op, Law.NORMAL, 0, 1);
  }

  /** Returns a new array of the default floating-point type and order. */
  INDArray array(Random random, long[] shape) {
    return array(random, Defaults.floatType, shape);
  }

  INDArray array(Random random, DataType type, long[] shape) {
    return array(random, type, Defaults.order, shape);
  }

  INDArray array(Random random, DataType type, char order, long[] shape) {
    return RandomCalls.draw(op, law, first, second, key(op, random), type, shape, order);
  }

  INDArray fill(Random random, INDArray target) {
    RandomCalls.fill(op, law, first, second, key(op, random), Bridge.required(op, target));
    return target;
  }

  /** Returns a new array whose elements each have their own parameters. */
  static INDArray each(
      String op,
      Law law,
      INDArray first,
      INDArray second,
      Random random,
      DataType type,
      long[] shape) {
    return RandomCalls.drawEach(op, law, first, second, key(op, random), type, shape);
  }

  /** A whole array follows from one number of the generator. */
  static long key(String op, Random random) {
    return Bridge.required(op, random).nextLong();
  }
}
