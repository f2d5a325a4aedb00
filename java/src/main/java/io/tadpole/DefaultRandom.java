package io.tadpole;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The standard generator: SplitMix64, whose numbers key the engine's Philox for arrays. Threads may
 * share one.
 */
public final class DefaultRandom implements Random {
  private static final int SEED = 0;
  private static final int POSITION = 1;

  /** An array, so that a thread can keep it without keeping this class. */
  final long[] state;

  /** Makes a generator with an unpredictable seed. */
  public DefaultRandom() {
    this(ThreadLocalRandom.current().nextLong());
  }

  /** Makes a generator that starts the sequence of {@code seed}. */
  public DefaultRandom(long seed) {
    this(new long[] {seed, 0});
  }

  DefaultRandom(long[] state) {
    this.state = state;
  }

  @Override
  public synchronized void setSeed(long seed) {
    state[SEED] = seed;
    state[POSITION] = 0;
  }

  @Override
  public synchronized long getSeed() {
    return state[SEED];
  }

  @Override
  public synchronized long getPosition() {
    return state[POSITION];
  }

  @Override
  public synchronized long nextLong() {
    long bits = state[SEED] + ++state[POSITION] * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
