package io.tadpole.internal;

/** A row of one of the engine's command tables. */
public interface Command {
  /** Returns the number that the engine knows this command by. */
  int code();
}
