// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum RandomCommand implements Command {
  DRAW,
  FILL,
  DRAW_EACH,
  JOINT_SHAPE,
  CHOICE,
  SHUFFLE,
  ;

  private static final int TABLE = Tables.find("RandomCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
