// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum FusionCommand implements Command {
  EVALUATE,
  STORE,
  REDUCE,
  ;

  private static final int TABLE = Tables.find("FusionCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
