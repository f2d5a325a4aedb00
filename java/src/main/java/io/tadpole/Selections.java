package io.tadpole;

/** Gathering and writing parts of an array, by index or by condition. */
public sealed interface Selections permits INDArray {}
