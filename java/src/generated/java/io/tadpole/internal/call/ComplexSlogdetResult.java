// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The determinant of a complex matrix, which is {@code sign * exp(logabsdet)}. */
public record ComplexSlogdetResult(Complex sign, INDArray logabsdet) {
  static ComplexSlogdetResult read(Reply reply) {
    return new ComplexSlogdetResult(Complex.read(reply.record()), reply.array());
  }
}
