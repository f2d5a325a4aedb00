package io.tadpole.numpy;

import io.tadpole.DefaultRandom;

/**
 * NumPy's functions, with the types, shapes and values of NumPy 2. They take and return the same
 * arrays as the rest of Tadpole, with no copy. None overwrites an argument unless its doc says so.
 *
 * <p>Names are NumPy's in lower camel case. Keyword arguments come last, from {@link Keyword}:
 * {@code Np.std(a, 0, ddof(1).keepdims())}. The functions are inherited from classes that group
 * them by topic.
 */
public final class Np extends NpComplex {
  /** Linear algebra. */
  public static final Linalg linalg = new Linalg();

  /** Fourier transforms. */
  public static final Fft fft = new Fft();

  /** The base of the natural logarithm. */
  public static final double e = Math.E;

  /** The ratio of a circle's circumference to its diameter. */
  public static final double pi = Math.PI;

  /** Positive infinity. */
  public static final double inf = Double.POSITIVE_INFINITY;

  /** Not a number. */
  public static final double nan = Double.NaN;

  private Np() {}

  /**
   * Returns a new generator, whose numbers {@code seed} decides. Unlike NumPy, it gives Tadpole's
   * own numbers for a seed.
   */
  public static Generator defaultRng(long seed) {
    return new Generator(new DefaultRandom(seed));
  }

  /** Returns a new generator with an unpredictable seed. */
  public static Generator defaultRng() {
    return new Generator(new DefaultRandom());
  }
}
