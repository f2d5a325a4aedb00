// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum ViewCommand implements Command {
  DENSE,
  SELECT,
  SLICE,
  NARROW,
  MATRIX_LINE,
  RESHAPE,
  PERMUTE,
  TRANSPOSE,
  SWAP_AXES,
  FLIP,
  BROADCAST_TO,
  TENSOR_ALONG,
  TENSOR_COUNT,
  SHAPE_INFO,
  ;

  private static final int TABLE = Tables.find("ViewCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
