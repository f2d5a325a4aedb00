package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.Law;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/**
 * A source of random numbers. A seed gives the same numbers for any thread count and memory order,
 * though not the numbers that ND4J gives. Each array takes one {@link #nextLong} from the
 * generator, whatever its size. Not for cryptography.
 *
 * @see DefaultRandom
 * @see Nd4j#getRandom
 */
public interface Random extends AutoCloseable {
  /** Starts the sequence of {@code seed}. */
  void setSeed(long seed);

  /** Returns the last seed. */
  long getSeed();

  /** Returns how many 64-bit numbers have been taken since the last seed. */
  long getPosition();

  /** Returns 64 random bits. */
  long nextLong();

  /** Starts the sequence of {@code seed}. */
  default void setSeed(int seed) {
    setSeed((long) seed);
  }

  /** Starts the sequence of a seed made from all of {@code seed}. */
  default void setSeed(int[] seed) {
    setSeed(
        Arrays.stream(Bridge.required("setSeed", seed))
            .asLongStream()
            .reduce(0, (sum, part) -> sum * 0x9e3779b97f4a7c15L + part));
  }

  /** Starts an unpredictable sequence. */
  default void reSeed() {
    setSeed(ThreadLocalRandom.current().nextLong());
  }

  /** Starts the sequence of {@code seed}. */
  default void reSeed(long seed) {
    setSeed(seed);
  }

  /** Overwrites {@code bytes} with random ones. */
  default void nextBytes(byte[] bytes) {
    numbers().nextBytes(Bridge.required("nextBytes", bytes));
  }

  /** Returns any {@code int}. */
  default int nextInt() {
    return numbers().nextInt();
  }

  /** Returns a number from 0 up to but not including {@code bound}. */
  default int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Returns a number from {@code from} up to but not including {@code to}. */
  default int nextInt(int from, int to) {
    if (from >= to) {
      throw new IllegalArgumentException(
          "nextInt: there is no integer from " + from + " up to but not including " + to + ".");
    }
    return numbers().nextInt(from, to);
  }

  /** Returns true or false, equally likely. */
  default boolean nextBoolean() {
    return numbers().nextBoolean();
  }

  /** Returns a number in [0, 1). */
  default float nextFloat() {
    return numbers().nextFloat();
  }

  /** Returns a number in [0, 1). */
  default double nextDouble() {
    return numbers().nextDouble();
  }

  /** Returns a standard normal number. */
  default double nextGaussian() {
    return numbers().nextGaussian();
  }

  /** Returns a new array of standard normal numbers. */
  default INDArray nextGaussian(int[] shape) {
    return nextGaussian(Defaults.order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  default INDArray nextGaussian(long[] shape) {
    return nextGaussian(Defaults.order, shape);
  }

  /** Returns a new array of standard normal numbers. */
  default INDArray nextGaussian(char order, int[] shape) {
    return nextGaussian(order, Engine.toLongs("nextGaussian", shape));
  }

  /** Returns a new array of standard normal numbers. */
  default INDArray nextGaussian(char order, long[] shape) {
    return Draw.normal("nextGaussian").array(this, Defaults.floatType, order, shape);
  }

  /** Returns a new DOUBLE array of numbers in [0, 1). */
  default INDArray nextDouble(int[] shape) {
    return nextDouble(Defaults.order, shape);
  }

  /** Returns a new DOUBLE array of numbers in [0, 1). */
  default INDArray nextDouble(long[] shape) {
    return nextDouble(Defaults.order, shape);
  }

  /** Returns a new DOUBLE array of numbers in [0, 1). */
  default INDArray nextDouble(char order, int[] shape) {
    return nextDouble(order, Engine.toLongs("nextDouble", shape));
  }

  /** Returns a new DOUBLE array of numbers in [0, 1). */
  default INDArray nextDouble(char order, long[] shape) {
    return Draw.uniform("nextDouble").array(this, DataType.DOUBLE, order, shape);
  }

  /** Returns a new FLOAT array of numbers in [0, 1). */
  default INDArray nextFloat(int[] shape) {
    return nextFloat(Defaults.order, shape);
  }

  /** Returns a new FLOAT array of numbers in [0, 1). */
  default INDArray nextFloat(long[] shape) {
    return nextFloat(Defaults.order, shape);
  }

  /** Returns a new FLOAT array of numbers in [0, 1). */
  default INDArray nextFloat(char order, int[] shape) {
    return nextFloat(order, Engine.toLongs("nextFloat", shape));
  }

  /** Returns a new FLOAT array of numbers in [0, 1). */
  default INDArray nextFloat(char order, long[] shape) {
    return Draw.uniform("nextFloat").array(this, DataType.FLOAT, order, shape);
  }

  /** Returns a new INT array of any values. */
  default INDArray nextInt(int[] shape) {
    return nextInt(Engine.toLongs("nextInt", shape));
  }

  /** Returns a new INT array of any values. */
  default INDArray nextInt(long[] shape) {
    return new Draw("nextInt", Law.UNIFORM, -0x1p31, 0x1p31).array(this, DataType.INT, shape);
  }

  /** Returns a new INT array of numbers from 0 up to but not including {@code bound}. */
  default INDArray nextInt(int bound, int[] shape) {
    return nextInt(bound, Engine.toLongs("nextInt", shape));
  }

  /** Returns a new INT array of numbers from 0 up to but not including {@code bound}. */
  default INDArray nextInt(int bound, long[] shape) {
    return new Draw("nextInt", Law.UNIFORM, 0, bound).array(this, DataType.INT, shape);
  }

  /** Does nothing: a generator holds no native memory. */
  @Override
  default void close() {}

  private RandomGenerator numbers() {
    return this::nextLong;
  }
}
