package io.tadpole.nn;

/** How an input is padded before a window slides over it. */
public enum PaddingMode {
  /** By as much on both sides as the configuration says, which is nothing by default. */
  VALID,
  /** By what gives one output for each stride. An odd element of it goes at the end. */
  SAME,
  /** Likewise, but all at the start, so that no output reads a later input. */
  CAUSAL
}
