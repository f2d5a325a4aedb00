// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The descending singular values {@code s} of a complex matrix, and its singular vectors: the
 * columns of {@code u} and the rows of {@code vh}.
 */
public record ComplexSvdResult(Complex u, INDArray s, Complex vh) {
  static ComplexSvdResult read(Reply reply) {
    return new ComplexSvdResult(
        Complex.read(reply.record()), reply.array(), Complex.read(reply.record()));
  }
}
