package io.tadpole;

/** A new axis of size 1, which uses up none of the array's. */
public record NewAxis() implements INDArrayIndex {}
