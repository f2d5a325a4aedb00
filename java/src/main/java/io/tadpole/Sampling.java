package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Law;
import io.tadpole.internal.call.RandomCalls;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/**
 * Random arrays. Call these through {@link Nd4j}; this class only groups them.
 *
 * <p>Unless told otherwise they have the default floating-point type, and draw from {@link
 * #getRandom}. A method that takes a seed first gives it to that generator, as ND4J does. An
 * array's numbers depend on neither its memory order nor the thread count.
 */
public abstract sealed class Sampling extends Joining permits Aggregation {

  Sampling() {}

  /** Returns the calling thread's generator. Seeding it does not affect other threads. */
  public static Random getRandom() {
    return RandomFactory.INSTANCE.getRandom();
  }

  /** Returns the maker of generators. */
  public static RandomFactory getRandomFactory() {
    return RandomFactory.INSTANCE;
  }

  /** Returns the maker of distributions. */
  public static DistributionFactory getDistributions() {
    return DistributionFactory.INSTANCE;
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(int... shape) {
    return rand(Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(long... shape) {
    return rand(Defaults.floatType, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(DataType type, int... shape) {
    return rand(type, Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(DataType type, long... shape) {
    return rand(type, Defaults.order, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(char order, int... shape) {
    return rand(order, Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(char order, long... shape) {
    return rand(Defaults.floatType, order, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(DataType type, char order, int... shape) {
    return rand(type, order, Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(DataType type, char order, long... shape) {
    return Draw.uniform("rand").array(getRandom(), type, order, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(DataType type, int[] shape, char order) {
    return rand(type, order, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(long seed, int[] shape) {
    return rand(seeded(seed), Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(long seed, long[] shape) {
    return rand(seeded(seed), shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(int[] shape, long seed) {
    return rand(seed, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(long[] shape, long seed) {
    return rand(seed, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(Random generator, long... shape) {
    return Draw.uniform("rand").array(generator, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(int[] shape, Random generator) {
    return rand(generator, Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(long[] shape, Random generator) {
    return rand(generator, shape);
  }

  /** Returns a new array of numbers in [0, 1). */
  public static INDArray rand(int rows, int columns, Random generator) {
    return rand(generator, rows, columns);
  }

  /** Overwrites {@code target} with numbers in [0, 1), and returns it. */
  public static INDArray rand(INDArray target) {
    return rand(target, getRandom());
  }

  /** Overwrites {@code target} with numbers in [0, 1), and returns it. */
  public static INDArray rand(INDArray target, long seed) {
    return rand(target, seeded(seed));
  }

  /** Overwrites {@code target} with numbers in [0, 1), and returns it. */
  public static INDArray rand(INDArray target, Random generator) {
    return Draw.uniform("rand").fill(generator, target);
  }

  /** Returns a new array of numbers in [min, max). */
  public static INDArray rand(double min, double max, Random generator, long... shape) {
    return new Draw("rand", Law.UNIFORM, min, max).array(generator, shape);
  }

  /** Returns a new array of numbers in [min, max). */
  public static INDArray rand(int[] shape, double min, double max, Random generator) {
    return rand(min, max, generator, Engine.toLongs("rand", shape));
  }

  /** Returns a new array of numbers in [min, max). */
  public static INDArray rand(long[] shape, double min, double max, Random generator) {
    return rand(min, max, generator, shape);
  }

  /** Returns a new array of numbers in [min, max). */
  public static INDArray rand(int rows, int columns, double min, double max, Random generator) {
    return rand(min, max, generator, rows, columns);
  }

  /** Overwrites {@code target} with numbers in [min, max), and returns it. */
  public static INDArray rand(INDArray target, double min, double max, Random generator) {
    return new Draw("rand", Law.UNIFORM, min, max).fill(generator, target);
  }

  /** Returns a new array sampled from {@code distribution}. */
  public static INDArray rand(Distribution distribution, long... shape) {
    return Caller.as("rand", () -> Bridge.required("rand", distribution).sample(shape));
  }

  /** Returns a new array sampled from {@code distribution}. */
  public static INDArray rand(int[] shape, Distribution distribution) {
    return rand(distribution, Engine.toLongs("rand", shape));
  }

  /** Returns a new array sampled from {@code distribution}. */
  public static INDArray rand(long[] shape, Distribution distribution) {
    return rand(distribution, shape);
  }

  /** Overwrites {@code target} with a sample of {@code distribution}, and returns it. */
  public static INDArray rand(INDArray target, Distribution distribution) {
    return Caller.as("rand", () -> Bridge.required("rand", distribution).sample(target));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(int... shape) {
    return randn(Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(long... shape) {
    return randn(Defaults.floatType, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(DataType type, int... shape) {
    return randn(type, Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(DataType type, long... shape) {
    return randn(type, Defaults.order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(char order, int... shape) {
    return randn(order, Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(char order, long... shape) {
    return randn(Defaults.floatType, order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(DataType type, char order, int... shape) {
    return randn(type, order, Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(DataType type, char order, long... shape) {
    return Draw.normal("randn").array(getRandom(), type, order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(long seed, int[] shape) {
    return randn(seeded(seed), Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(long seed, long[] shape) {
    return randn(seeded(seed), shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(int[] shape, long seed) {
    return randn(seed, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(long[] shape, long seed) {
    return randn(seed, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(Random generator, long... shape) {
    return Draw.normal("randn").array(generator, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(int[] shape, Random generator) {
    return randn(generator, Engine.toLongs("randn", shape));
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(long[] shape, Random generator) {
    return randn(generator, shape);
  }

  /** Returns a new array of standard normal numbers. */
  public static INDArray randn(int rows, int columns, Random generator) {
    return randn(generator, rows, columns);
  }

  /** Overwrites {@code target} with standard normal numbers, and returns it. */
  public static INDArray randn(INDArray target) {
    return randn(target, getRandom());
  }

  /** Overwrites {@code target} with standard normal numbers, and returns it. */
  public static INDArray randn(INDArray target, long seed) {
    return randn(target, seeded(seed));
  }

  /** Overwrites {@code target} with standard normal numbers, and returns it. */
  public static INDArray randn(INDArray target, Random generator) {
    return Draw.normal("randn").fill(generator, target);
  }

  /** Returns a new array of normal numbers. */
  public static INDArray randn(double mean, double deviation, long[] shape, Random generator) {
    return new Draw("randn", Law.NORMAL, mean, deviation).array(generator, shape);
  }

  /** Overwrites {@code target} with normal numbers, and returns it. */
  public static INDArray randn(double mean, double deviation, INDArray target, Random generator) {
    return new Draw("randn", Law.NORMAL, mean, deviation).fill(generator, target);
  }

  /** Returns a new array of ones, each with probability {@code p}, and zeros. */
  public static INDArray randomBernoulli(double p, long... shape) {
    return new Draw("randomBernoulli", Law.BERNOULLI, p, 0).array(getRandom(), shape);
  }

  /**
   * Overwrites {@code target} with ones, each with probability {@code p}, and zeros, and returns
   * it.
   */
  public static INDArray randomBernoulli(double p, INDArray target) {
    return new Draw("randomBernoulli", Law.BERNOULLI, p, 0).fill(getRandom(), target);
  }

  /** Returns a new array of the successes in {@code trials} trials of probability {@code p}. */
  public static INDArray randomBinomial(int trials, double p, long... shape) {
    return new Draw("randomBinomial", Law.BINOMIAL, trials, p).array(getRandom(), shape);
  }

  /**
   * Overwrites {@code target} with the successes in {@code trials} trials of probability {@code p},
   * and returns it.
   */
  public static INDArray randomBinomial(int trials, double p, INDArray target) {
    return new Draw("randomBinomial", Law.BINOMIAL, trials, p).fill(getRandom(), target);
  }

  /** Returns a new array of exponential numbers, whose mean is {@code 1 / rate}. */
  public static INDArray randomExponential(double rate, long... shape) {
    return new Draw("randomExponential", Law.EXPONENTIAL, rate, 0).array(getRandom(), shape);
  }

  /**
   * Overwrites {@code target} with exponential numbers, whose mean is {@code 1 / rate}, and returns
   * it.
   */
  public static INDArray randomExponential(double rate, INDArray target) {
    return new Draw("randomExponential", Law.EXPONENTIAL, rate, 0).fill(getRandom(), target);
  }

  /**
   * Overwrites {@code target} with normal numbers of mean 0 and variance {@code 1 / length}, and
   * returns it.
   */
  public static INDArray fillRandom(INDArray target) {
    return fillRandom(target, getRandom());
  }

  /**
   * Overwrites {@code target} with normal numbers of mean 0 and variance {@code 1 / length}, and
   * returns it.
   */
  public static INDArray fillRandom(INDArray target, Random generator) {
    long length = Math.max(1, Bridge.required("fillRandom", target).length());
    return new Draw("fillRandom", Law.NORMAL, 0, Math.sqrt(1.0 / length)).fill(generator, target);
  }

  /**
   * Returns a new vector of {@code count} elements of {@code source}, drawn with replacement in
   * proportion to {@code weights}.
   */
  public static INDArray choice(INDArray source, INDArray weights, int count) {
    return choice(source, weights, count, getRandom());
  }

  /**
   * Returns a new vector of {@code count} elements of {@code source}, drawn with replacement in
   * proportion to {@code weights}.
   */
  public static INDArray choice(INDArray source, INDArray weights, int count, Random generator) {
    return chosen(source, weights, new long[] {count}, generator);
  }

  /**
   * Overwrites {@code target} with elements of {@code source}, drawn with replacement in proportion
   * to {@code weights}, and returns it.
   */
  public static INDArray choice(INDArray source, INDArray weights, INDArray target) {
    return choice(source, weights, target, getRandom());
  }

  /**
   * Overwrites {@code target} with elements of {@code source}, drawn with replacement in proportion
   * to {@code weights}, and returns it.
   */
  public static INDArray choice(
      INDArray source, INDArray weights, INDArray target, Random generator) {
    try (INDArray chosen =
        chosen(source, weights, Bridge.required("choice", target).shape(), generator)) {
      return ArrayCalls.store("choice", chosen, target);
    }
  }

  private static INDArray chosen(
      INDArray source, INDArray weights, long[] shape, Random generator) {
    return RandomCalls.choice("choice", source, weights, Draw.key("choice", generator), shape);
  }

  /**
   * Shuffles in place the tensors along {@code dimensions}: for a matrix, 1 shuffles its rows. With
   * no dimensions, or all, it shuffles the elements.
   */
  public static void shuffle(INDArray array, int... dimensions) {
    shuffle(Collections.singletonList(array), dimensions);
  }

  /**
   * Shuffles in place the tensors along {@code dimensions}: for a matrix, 1 shuffles its rows. With
   * no dimensions, or all, it shuffles the elements.
   */
  public static void shuffle(INDArray array, java.util.Random generator, int... dimensions) {
    shuffle(Collections.singletonList(array), generator, dimensions);
  }

  /**
   * Shuffles in place the tensors along {@code dimensions} of each array, all by one permutation.
   */
  public static void shuffle(Collection<INDArray> arrays, int... dimensions) {
    permute(arrays, Collections.singletonList(dimensions), getRandom().nextLong());
  }

  /**
   * Shuffles in place the tensors along {@code dimensions} of each array, all by one permutation.
   */
  public static void shuffle(
      Collection<INDArray> arrays, java.util.Random generator, int... dimensions) {
    permute(
        arrays,
        Collections.singletonList(dimensions),
        Bridge.required("shuffle", generator).nextLong());
  }

  /** Shuffles each array in place along its own {@code dimensions}, all by one permutation. */
  public static void shuffle(
      List<INDArray> arrays, java.util.Random generator, List<int[]> dimensions) {
    permute(arrays, dimensions, Bridge.required("shuffle", generator).nextLong());
  }

  private static void permute(Collection<INDArray> arrays, List<int[]> dimensions, long key) {
    RandomCalls.shuffle(
        "shuffle", new ArrayList<>(Bridge.required("shuffle", arrays)), dimensions, key);
  }

  private static Random seeded(long seed) {
    Random generator = getRandom();
    generator.setSeed(seed);
    return generator;
  }
}
