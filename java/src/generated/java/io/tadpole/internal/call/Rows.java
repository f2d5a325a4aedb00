// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Where each occupied row's entries start, for products. */
public record Rows(INDArray occupied, INDArray starts, INDArray columns) {
  static Rows read(Reply reply) {
    return new Rows(reply.array(), reply.array(), reply.array());
  }

  void write(Call call) {
    call.array(occupied);
    call.array(starts);
    call.array(columns);
  }
}
