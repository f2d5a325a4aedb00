// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Sorted values, and where each was. */
public record Ranked(INDArray values, INDArray positions) {
  static Ranked read(Reply reply) {
    return new Ranked(reply.array(), reply.array());
  }
}
