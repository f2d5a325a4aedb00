// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The distinct {@code values} of an array, and how often each occurs. */
public record UniqueCountsResult(INDArray values, INDArray counts) {
  static UniqueCountsResult read(Reply reply) {
    return new UniqueCountsResult(reply.array(), reply.array());
  }
}
