package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.memory.Handle;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A distribution to sample, from {@link Nd4j#getDistributions}. It draws from {@link
 * Nd4j#getRandom} until it is given a seed of its own.
 */
public class Distribution {
  interface Sampler {
    INDArray sample(Random random, DataType type, long[] shape);
  }

  private final Sampler sampler;
  private volatile Supplier<Random> generator = Sampling::getRandom;

  Distribution(Sampler sampler) {
    this.sampler = sampler;
  }

  /** Makes one like {@code model}, which draws from {@code random}, or else from the thread's. */
  protected Distribution(Distribution model, @Nullable Random random) {
    this(Bridge.required("Distribution", model).sampler);
    if (random != null) {
      generator = () -> random;
    }
  }

  /** Gives this distribution its own generator. */
  public void reseedRandomGenerator(long seed) {
    Random own = new DefaultRandom(seed);
    generator = () -> own;
  }

  /** Returns one number. */
  public double sample() {
    return sample(1)[0];
  }

  /** Returns {@code count} numbers. */
  public double[] sample(long count) {
    try (INDArray drawn = sampler.sample(generator.get(), DataType.DOUBLE, new long[] {count})) {
      return Transfers.toDoubles("sample", Handle.valueOf(drawn));
    }
  }

  /** Returns a new array of the default floating-point type. */
  public INDArray sample(int[] shape) {
    return sample(Engine.toLongs("sample", shape));
  }

  /** Returns a new array of the default floating-point type. */
  public INDArray sample(long[] shape) {
    return sampler.sample(generator.get(), Defaults.floatType, shape);
  }

  /** Overwrites {@code target}, and returns it. */
  public INDArray sample(INDArray target) {
    try (INDArray drawn =
        sampler.sample(
            generator.get(), Bridge.required("sample", target).dataType(), target.shape())) {
      return ArrayCalls.store("sample", drawn, target);
    }
  }
}
