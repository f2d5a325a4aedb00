package io.tadpole.nn;

/** The axes of a recurrent layer's input and output. */
public enum LSTMDataFormat {
  /** {@code [time, batch, features]}. */
  TNS,
  /** {@code [batch, time, features]}. */
  NTS,
  /** {@code [batch, features, time]}. */
  NST,
  /** As {@link #TNS}, and meant for {@link LSTMDirectionMode#BIDIR_EXTRA_DIM}. */
  T2NS
}
