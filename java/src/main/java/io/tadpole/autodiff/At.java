package io.tadpole.autodiff;

/** How far training has come: the epochs and the steps before this one, over all calls of fit. */
public record At(int epoch, int iteration) {}
