package io.tadpole.nn;

/**
 * How the rows of a table that is in several parts are numbered. With one part, both are the same.
 */
public enum PartitionMode {
  /** The parts take turns. */
  MOD,
  /** Each part has a run of rows. */
  DIV
}
