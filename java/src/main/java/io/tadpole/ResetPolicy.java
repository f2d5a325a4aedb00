package io.tadpole;

/** When the arrays of a workspace end. */
public enum ResetPolicy {
  /** They are closed when the workspace is left. */
  BLOCK_LEFT,
  /** They outlive the block, as in ND4J's circular workspace, and go once they are unreachable. */
  ENDOFBUFFER_REACHED
}
