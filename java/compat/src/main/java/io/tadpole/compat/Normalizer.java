package io.tadpole.compat;

/** Learns a scaling from data, and applies or undoes it in place. */
public interface Normalizer<T> {
  /** Learns from {@code data}, forgetting what was learnt before. */
  void fit(T data);

  /** Scales {@code data} in place. */
  void transform(T data);

  /** Undoes {@link #transform} in place. */
  void revert(T data);

  /** Returns the kind of this normaliser. */
  NormalizerType getType();
}
