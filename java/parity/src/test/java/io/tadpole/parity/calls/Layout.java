package io.tadpole.parity.calls;

/** How the operands of a call lie in memory. Their values are the same in every layout. */
public enum Layout {
  C,
  F,
  /** A view of every second element of a larger array, with an offset. */
  STEPPED,
  /** A view whose first axis is the innermost in memory. */
  PERMUTED;

  public boolean isView() {
    return this == STEPPED || this == PERMUTED;
  }
}
