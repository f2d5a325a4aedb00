// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum LaneCommand implements Command {
  SORT,
  SORTED,
  ARGSORT,
  TOP_K,
  SORT_SLICES,
  IS_MAX,
  PERCENTILE,
  SCAN,
  SOFTMAX,
  LOG_SOFTMAX,
  LAYER_NORM,
  ;

  private static final int TABLE = Tables.find("LaneCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
