// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The least-squares solution {@code x} for a real matrix, and that matrix's {@code rank} and
 * singular values {@code s}. {@code residuals} has the sum of squares of each column, or is empty
 * unless the matrix is tall and of full rank.
 */
public record LstsqResult(INDArray x, INDArray residuals, long rank, INDArray s) {
  static LstsqResult read(Reply reply) {
    return new LstsqResult(reply.array(), reply.array(), reply.integer(), reply.array());
  }
}
