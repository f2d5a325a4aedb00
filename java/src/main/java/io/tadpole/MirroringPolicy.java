package io.tadpole;

/** Whether ND4J copies a workspace to a GPU. It has no effect. */
public enum MirroringPolicy {
  /** On both. */
  FULL,
  /** In main memory only. */
  HOST_ONLY
}
