// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

/**
 * Begins the keyword arguments of a function of {@link Np}: {@code Np.std(a, 0,
 * ddof(1).keepdims())}. Import these statically.
 */
public final class Keyword {
  private Keyword() {}

  /** Returns new keywords with {@code axis=value}. */
  public static Keywords axis(int... value) {
    return Keywords.NONE.axis(value);
  }

  /** Returns new keywords with {@code keepdims=true}. */
  public static Keywords keepdims() {
    return Keywords.NONE.keepdims();
  }

  /** Returns new keywords with {@code keepdims=value}. */
  public static Keywords keepdims(boolean value) {
    return Keywords.NONE.keepdims(value);
  }
}
