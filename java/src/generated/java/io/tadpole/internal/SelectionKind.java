// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum SelectionKind {
  ROWS,
  COLUMNS,
  ALONG,
  COORDINATES,
  BY_ARRAY,
  CROSSING,
  ;

  static {
    Tables.find("SelectionKind", values());
  }
}
