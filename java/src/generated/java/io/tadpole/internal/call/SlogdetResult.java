// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The determinant of a real matrix, which is {@code sign * exp(logabsdet)}. */
public record SlogdetResult(INDArray sign, INDArray logabsdet) {
  static SlogdetResult read(Reply reply) {
    return new SlogdetResult(reply.array(), reply.array());
  }
}
