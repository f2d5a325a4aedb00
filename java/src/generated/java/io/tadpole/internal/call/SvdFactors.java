// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Singular vectors and values. */
public record SvdFactors(INDArray u, INDArray s, INDArray vt) {
  static SvdFactors read(Reply reply) {
    return new SvdFactors(reply.array(), reply.array(), reply.array());
  }
}
