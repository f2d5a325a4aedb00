package io.tadpole;

/** Gives out generators. See {@link Nd4j#getRandomFactory}. */
public final class RandomFactory {
  static final RandomFactory INSTANCE = new RandomFactory();

  private static final ThreadLocal<Random> OF_THREAD = ThreadLocal.withInitial(DefaultRandom::new);

  private RandomFactory() {}

  /** Returns the calling thread's generator. */
  public Random getRandom() {
    return OF_THREAD.get();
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
