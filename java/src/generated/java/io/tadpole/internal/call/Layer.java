// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The weights of a linear layer in panels, and the scale and the bias of each output. */
public record Layer(INDArray panels, INDArray affine) {
  static Layer read(Reply reply) {
    return new Layer(reply.array(), reply.array());
  }

  void write(Call call) {
    call.array(panels);
    call.array(affine);
  }
}
