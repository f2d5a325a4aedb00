// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum SparseCommand implements Command {
  COO,
  CSR,
  FROM_DENSE,
  TO_DENSE,
  ROW_POINTERS,
  COLUMNS,
  FIND,
  UPDATE,
  CAST,
  COMBINE,
  SCALE,
  SUM,
  ROWS,
  MMUL,
  MMUL_SPARSE,
  WHOLE,
  SELECT,
  SLICE,
  PERMUTE,
  TRANSPOSE,
  RESOLVE,
  TRANSLATE,
  EXTRACT,
  LOAD,
  SAVE,
  ;

  private static final int TABLE = Tables.find("SparseCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
