package io.tadpole.internal;

/**
 * Marks an array argument as one that the command writes.
 *
 * @param array an {@code INDArray} or a {@link Value}
 */
public record Target(Object array) {}
