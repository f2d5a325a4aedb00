// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The count in each bin, with a row for each bin of x, and the edges of x and of y. */
public record Histogram2d(INDArray hist, INDArray xedges, INDArray yedges) {
  static Histogram2d read(Reply reply) {
    return new Histogram2d(reply.array(), reply.array(), reply.array());
  }
}
