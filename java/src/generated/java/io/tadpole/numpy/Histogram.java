// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/** The count in each bin, and the edges, of which there is one more. */
public record Histogram(INDArray hist, INDArray binEdges) {}
