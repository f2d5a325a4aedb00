package io.tadpole.compat;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Three values. */
public class Triple<F, S, T> implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // As for a collection, that is up to the elements.
  private F first;

  @SuppressWarnings("serial") // As for a collection, that is up to the elements.
  private S second;

  @SuppressWarnings("serial") // As for a collection, that is up to the elements.
  private T third;

  /** Holds the three. */
  public Triple(F first, S second, T third) {
    this.first = first;
    this.second = second;
    this.third = third;
  }

  /** Returns a new triple. */
  public static <F, S, T> Triple<F, S, T> of(F first, S second, T third) {
    return new Triple<>(first, second, third);
  }

  /** Returns a new triple. */
  public static <F, S, T> Triple<F, S, T> tripleOf(F first, S second, T third) {
    return new Triple<>(first, second, third);
  }

  /** Returns the first. */
  public F getFirst() {
    return first;
  }

  /** Returns the first. */
  public F getLeft() {
    return first;
  }

  /** Replaces the first. */
  public void setFirst(F first) {
    this.first = first;
  }

  /** Returns the second. */
  public S getSecond() {
    return second;
  }

  /** Returns the second. */
  public S getMiddle() {
    return second;
  }

  /** Replaces the second. */
  public void setSecond(S second) {
    this.second = second;
  }

  /** Returns the third. */
  public T getThird() {
    return third;
  }

  /** Returns the third. */
  public T getRight() {
    return third;
  }

  /** Replaces the third. */
  public void setThird(T third) {
    this.third = third;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Triple<?, ?, ?> that
        && Objects.equals(first, that.first)
        && Objects.equals(second, that.second)
        && Objects.equals(third, that.third);
  }

  @Override
  public int hashCode() {
    return Objects.hash(first, second, third);
  }

  @Override
  public String toString() {
    return "Triple(first=" + first + ", second=" + second + ", third=" + third + ")";
  }
}
