package io.tadpole;

/** What to take from one axis. {@link NDArrayIndex} makes these. */
public sealed interface INDArrayIndex permits NDArrayIndex {}
