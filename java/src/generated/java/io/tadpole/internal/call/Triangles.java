// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** A lower and an upper triangle. */
public record Triangles(INDArray lower, INDArray upper) {
  static Triangles read(Reply reply) {
    return new Triangles(reply.array(), reply.array());
  }
}
