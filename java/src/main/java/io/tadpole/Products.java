package io.tadpole;

/** Matrix products. */
public sealed interface Products permits INDArray {}
