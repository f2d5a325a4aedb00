// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/** The count in each bin, with a row for each bin of x, and the edges of x and of y. */
public record Histogram2d(INDArray hist, INDArray xedges, INDArray yedges) {}
