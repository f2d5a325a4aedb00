// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** A complex array, as the real array of its pairs. */
public record Complex(INDArray pairs) {
  static Complex read(Reply reply) {
    return new Complex(reply.array());
  }

  void write(Call call) {
    call.array(pairs);
  }
}
