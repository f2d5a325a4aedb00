// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/**
 * The entries of a sparse array, in order: a row of {@code indices} for each of the {@code values}.
 */
public record SparseEntries(long[] shape, INDArray indices, INDArray values) {
  static SparseEntries read(Reply reply) {
    return new SparseEntries(reply.integers(), reply.array(), reply.array());
  }

  void write(Call call) {
    call.integers(shape);
    call.array(indices);
    call.array(values);
  }
}
