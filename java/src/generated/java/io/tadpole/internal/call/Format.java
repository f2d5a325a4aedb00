// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The engine's table of the same name. */
public enum Format {
  NPY,
  NPZ,
  SAFETENSORS,
  BUNDLE,
  CSV,
  FLAT_ARRAY,
  ND4J_BINARY,
  ND4J_TEXT,
  BINARY_SERDE,
  SAME_DIFF_GRAPH,
  DL4J_MODEL,
  DATA_SET,
}
