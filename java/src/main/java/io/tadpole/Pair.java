package io.tadpole;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two values, under each of ND4J's names for them. */
public class Pair<K extends @Nullable Object, V extends @Nullable Object> implements Serializable {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // As with a collection, it can be serialised if its contents can.
  private K first;

  @SuppressWarnings("serial")
  private V second;

  /** Makes a pair. */
  public Pair(K first, V second) {
    this.first = first;
    this.second = second;
  }

  /** Returns a new pair. */
  public static <K extends @Nullable Object, V extends @Nullable Object> Pair<K, V> of(
      K first, V second) {
    return new Pair<>(first, second);
  }

  /** Returns a new pair. */
  public static <K extends @Nullable Object, V extends @Nullable Object> Pair<K, V> create(
      K first, V second) {
    return new Pair<>(first, second);
  }

  /** Returns a new pair. */
  public static <K extends @Nullable Object, V extends @Nullable Object> Pair<K, V> makePair(
      K first, V second) {
    return new Pair<>(first, second);
  }

  /** Returns the first value. */
  public K getFirst() {
    return first;
  }

  /** Returns the first value. */
  public K getLeft() {
    return first;
  }

  /** Returns the first value. */
  public K getKey() {
    return first;
  }

  /** Returns the second value. */
  public V getSecond() {
    return second;
  }

  /** Returns the second value. */
  public V getRight() {
    return second;
  }

  /** Returns the second value. */
  public V getValue() {
    return second;
  }

  /** Sets the first value. */
  public void setFirst(K first) {
    this.first = first;
  }

  /** Sets the second value. */
  public void setSecond(V second) {
    this.second = second;
  }

  /** Returns a new pair. */
  public static <K extends @Nullable Object, V extends @Nullable Object> Pair<K, V> pairOf(
      K first, V second) {
    return new Pair<>(first, second);
  }

  /** Sets the first value. */
  public void setKey(K first) {
    this.first = first;
  }

  /** Sets the second value. */
  public void setValue(V second) {
    this.second = second;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pair<?, ?> pair
        && Objects.deepEquals(first, pair.first)
        && Objects.deepEquals(second, pair.second);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {first, second});
  }

  @Override
  public String toString() {
    return "Pair{key=" + first + ", value=" + second + "}";
  }
}
