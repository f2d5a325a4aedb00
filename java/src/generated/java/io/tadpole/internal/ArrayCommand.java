// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum ArrayCommand implements Command {
  ZEROS,
  UNFILLED,
  FULL,
  COPY,
  FILL,
  ASSIGN,
  STORE,
  UNARY,
  UNARY_INTO,
  BINARY,
  BINARY_INTO,
  ALONG_VECTOR,
  SELECT,
  REDUCE,
  REDUCE_TO_NUMBER,
  EQUAL,
  HASH,
  ;

  private static final int TABLE = Tables.find("ArrayCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
