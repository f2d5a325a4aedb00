package io.tadpole;

import java.lang.ref.WeakReference;
import java.util.Map;

/** Gives out generators. See {@link Nd4j#getRandomFactory}. */
public final class RandomFactory {
  static final RandomFactory INSTANCE = new RandomFactory();

  /**
   * A thread's state, and its generator if that is still in use. Both are the JDK's classes, or a
   * server's pooled threads would keep this class loader alive.
   */
  private static final ThreadLocal<Map.Entry<long[], WeakReference<Random>>> OF_THREAD =
      new ThreadLocal<>();

  private RandomFactory() {}

  /** Returns the calling thread's generator. */
  public Random getRandom() {
    Map.Entry<long[], WeakReference<Random>> own = OF_THREAD.get();
    Random random = own == null ? null : own.getValue().get();
    if (random == null) {
      long[] state = own == null ? new DefaultRandom().state : own.getKey();
      random = new DefaultRandom(state);
      OF_THREAD.set(Map.entry(state, new WeakReference<>(random)));
    }
    return random;
  }

  /** Returns a new generator with an unpredictable seed. */
  public Random getNewRandomInstance() {
    return new DefaultRandom();
  }

  /** Returns a new generator. */
  public Random getNewRandomInstance(long seed) {
    return new DefaultRandom(seed);
  }

  /** Returns a new generator. It has no buffer, so {@code bufferSize} has no effect. */
  public Random getNewRandomInstance(long seed, long bufferSize) {
    return new DefaultRandom(seed);
  }
}
