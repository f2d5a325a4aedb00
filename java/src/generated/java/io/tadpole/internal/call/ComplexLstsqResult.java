// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The least-squares solution {@code x} for a complex matrix, and that matrix's {@code rank} and
 * singular values {@code s}. {@code residuals} has the sum of squares of each column, or is empty
 * unless the matrix is tall and of full rank.
 */
public record ComplexLstsqResult(Complex x, INDArray residuals, long rank, INDArray s) {
  static ComplexLstsqResult read(Reply reply) {
    return new ComplexLstsqResult(
        Complex.read(reply.record()), reply.array(), reply.integer(), reply.array());
  }
}
