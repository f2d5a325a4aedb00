package io.tadpole;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The standard generator: SplitMix64, whose numbers key the engine's Philox for arrays. Threads may
 * share one.
 */
public final class DefaultRandom implements Random {
  private long seed;
  private long position;

  /** Makes a generator with an unpredictable seed. */
  public DefaultRandom() {
    this(ThreadLocalRandom.current().nextLong());
  }

  /** Makes a generator that starts the sequence of {@code seed}. */
  public DefaultRandom(long seed) {
    this.seed = seed;
  }

  @Override
  public synchronized void setSeed(long seed) {
    this.seed = seed;
    position = 0;
  }

  @Override
  public synchronized long getSeed() {
    return seed;
  }

  @Override
  public synchronized long getPosition() {
    return position;
  }

  @Override
  public synchronized long nextLong() {
    position++;
    long bits = seed + position * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
