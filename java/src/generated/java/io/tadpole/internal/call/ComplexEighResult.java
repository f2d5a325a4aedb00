// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The eigenvalues of a complex matrix that is its own adjoint, and an eigenvector in each column.
 */
public record ComplexEighResult(INDArray eigenvalues, Complex eigenvectors) {
  static ComplexEighResult read(Reply reply) {
    return new ComplexEighResult(reply.array(), Complex.read(reply.record()));
  }
}
