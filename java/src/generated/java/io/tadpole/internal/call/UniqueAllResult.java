// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The distinct {@code values} of an array, the {@code indices} where each first occurs, which of
 * them each element is, and how often each occurs.
 */
public record UniqueAllResult(
    INDArray values, INDArray indices, INDArray inverseIndices, INDArray counts) {
  static UniqueAllResult read(Reply reply) {
    return new UniqueAllResult(reply.array(), reply.array(), reply.array(), reply.array());
  }
}
