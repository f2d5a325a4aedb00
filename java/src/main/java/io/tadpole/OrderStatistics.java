package io.tadpole;

/** Scans and order statistics along axes. */
public sealed interface OrderStatistics permits INDArray {}
