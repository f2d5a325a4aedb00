// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** An orthogonal and a triangular factor. */
public record QrFactors(INDArray q, INDArray r) {
  static QrFactors read(Reply reply) {
    return new QrFactors(reply.array(), reply.array());
  }
}
