// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum RuntimeCommand implements Command {
  INSTRUCTION_SET,
  THREADS,
  SET_THREADS,
  LIVE_BYTES,
  PEAK_BYTES,
  RESET_PEAK_BYTES,
  MEMORY_LIMIT,
  SET_MEMORY_LIMIT,
  SET_DEFAULT_FLOAT,
  PANIC,
  ;

  private static final int TABLE = Tables.find("RuntimeCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
