// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Both triangles in one matrix, the order of the rows, and LAPACK's exchanges of rows. */
public record PackedLu(INDArray factors, INDArray rows, INDArray pivots) {
  static PackedLu read(Reply reply) {
    return new PackedLu(reply.array(), reply.array(), reply.array());
  }
}
