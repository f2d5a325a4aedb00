// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The descending singular values {@code s} of a real matrix, and its singular vectors: the columns
 * of {@code u} and the rows of {@code vh}.
 */
public record SvdResult(INDArray u, INDArray s, INDArray vh) {
  static SvdResult read(Reply reply) {
    return new SvdResult(reply.array(), reply.array(), reply.array());
  }
}
