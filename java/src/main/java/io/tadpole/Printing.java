package io.tadpole;

/** Arrays as text. */
public sealed interface Printing permits INDArray {}
