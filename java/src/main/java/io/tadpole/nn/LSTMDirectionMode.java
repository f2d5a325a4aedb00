package io.tadpole.nn;

/**
 * Which way a recurrent layer runs. One that runs both ways has a first axis of 2 on its weights
 * and its states.
 */
public enum LSTMDirectionMode {
  /** From the first time to the last. */
  FWD,
  /** From the last time to the first. A short sequence lies at the end of the time axis. */
  BWD,
  /** Both ways, with the outputs added. */
  BIDIR_SUM,
  /** Both ways, with the outputs side by side, as in PyTorch. */
  BIDIR_CONCAT,
  /** Both ways, with an output of {@code [time, 2, batch, units]}. */
  BIDIR_EXTRA_DIM
}
