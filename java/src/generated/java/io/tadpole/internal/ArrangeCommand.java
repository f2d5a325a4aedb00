// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum ArrangeCommand implements Command {
  PROGRESSION,
  ARANGE,
  LINSPACE,
  EYE,
  TRI,
  UPPER_TRIANGLE,
  DIAG,
  CONCAT,
  STACK,
  VSTACK,
  HSTACK,
  FLATTEN,
  APPEND_BIAS,
  ACCUMULATE,
  PAD,
  EXTEND,
  TILE,
  REPEAT,
  ASSIGN_ALONG,
  TAKE,
  SCATTER,
  SEGMENT,
  ONE_HOT,
  COMPRESS,
  NONZERO,
  UNPACK_PIXELS,
  PACK_PIXELS,
  MASK,
  COUNT,
  FIND,
  REPLACE,
  ;

  private static final int TABLE = Tables.find("ArrangeCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
