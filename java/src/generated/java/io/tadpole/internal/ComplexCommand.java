// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum ComplexCommand implements Command {
  FROM_PARTS,
  PART,
  PAIRS,
  COPY,
  ASSIGN,
  BINARY,
  CONJ,
  EXP,
  ABS,
  ANGLE,
  FFT,
  LOAD,
  SAVE,
  ;

  private static final int TABLE = Tables.find("ComplexCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
