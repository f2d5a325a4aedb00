// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum FormulaCommand implements Command {
  ALONG_AXES,
  BINARY_ALONG,
  COPY_ALONG,
  REDUCE_INTO,
  DISTANCE,
  DISTANCE_TO_NUMBER,
  ALL_DISTANCES,
  CLIP,
  CLIP_BY_NORM,
  STANDARDIZE,
  NORMALIZE_COLUMNS,
  TO_UNIT_LENGTH,
  BATCH_NORM,
  LOG_SUM_EXP,
  TRACE,
  DIAGONAL_PART,
  CONFUSION_MATRIX,
  ;

  private static final int TABLE = Tables.find("FormulaCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
