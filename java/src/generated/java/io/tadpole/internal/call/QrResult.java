// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The factors of a real matrix: {@code q} has orthonormal columns, and {@code r} is upper
 * triangular.
 */
public record QrResult(INDArray q, INDArray r) {
  static QrResult read(Reply reply) {
    return new QrResult(reply.array(), reply.array());
  }
}
