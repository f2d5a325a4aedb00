// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** A real array, or the pairs of a complex one. */
public record RealOrComplex(INDArray values, boolean isComplex) {
  static RealOrComplex read(Reply reply) {
    return new RealOrComplex(reply.array(), reply.flag());
  }

  void write(Call call) {
    call.array(values);
    call.flag(isComplex);
  }
}
