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
  SHAPE_INFO_POSITION,
  POSITION,
  SUB_ARRAY,
  BROADCASTABLE,
  EXPAND_DIMS,
  SQUEEZE,
  ROLL_AXIS,
  SHUFFLE_AXES,
  SPLIT,
  SPLIT_SIZES,
  BLOCK,
  STRIDED_SLICE,
  RESTRIDE,
  UNRAVEL,
  BROADCAST_SHAPES,
  ;

  private static final int TABLE = Tables.find("ViewCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
