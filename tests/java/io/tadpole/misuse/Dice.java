package io.tadpole.misuse;

import java.util.SplittableRandom;

/** The choices behind one argument, which a seed repeats. */
final class Dice {
  private SplittableRandom random = new SplittableRandom(0);
  private double awkwardness;

  /** Starts again; from now on {@link #awkward} is true with the chance given. */
  void reset(long seed, double chance) {
    random = new SplittableRandom(seed);
    awkwardness = chance;
  }

  boolean awkward() {
    return random.nextDouble() < awkwardness;
  }

  boolean flag() {
    return random.nextBoolean();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  @SafeVarargs
  final <T> T pick(T... choices) {
    return choices[below(choices.length)];
  }

  long integer() {
    return awkward()
        ? pick(-1L, -2L, -9L, 33L, 1L << 31, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE)
        : below(flag() ? 2 : 4);
  }

  double real() {
    return awkward()
        ? pick(
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            -1.0,
            0.0,
            1e300,
            -1e300,
            Double.MIN_VALUE)
        : pick(0.5, 1.0, 2.0);
  }
}
