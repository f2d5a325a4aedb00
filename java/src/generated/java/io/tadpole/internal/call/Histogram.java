// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The count in each bin, and the edges, of which there is one more. */
public record Histogram(INDArray hist, INDArray binEdges) {
  static Histogram read(Reply reply) {
    return new Histogram(reply.array(), reply.array());
  }
}
