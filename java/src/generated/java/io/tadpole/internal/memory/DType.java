// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.memory;

/** The engine's table of the same name. */
public enum DType {
  DOUBLE,
  FLOAT,
  HALF,
  LONG,
  INT,
  SHORT,
  UBYTE,
  BYTE,
  BOOL,
  BFLOAT16,
  UINT16,
  UINT32,
  UINT64,
}
