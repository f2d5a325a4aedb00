package io.tadpole;

/** Writing an array into a FlatBuffers message, and its compression. */
public sealed interface Interchange permits INDArray {}
