package io.tadpole.nn;

/** The axes of a batch of sequences. */
public enum RnnDataFormat {
  /** {@code [time, batch, features]}. */
  TNS,
  /** {@code [batch, features, time]}. */
  NST,
  /** {@code [batch, time, features]}. */
  NTS
}
