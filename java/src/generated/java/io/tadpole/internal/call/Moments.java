// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** The covariance and the mean of rows. */
public record Moments(INDArray covariance, INDArray mean) {
  static Moments read(Reply reply) {
    return new Moments(reply.array(), reply.array());
  }
}
