// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.INDArray;

/** Eigenvalues, and eigenvectors as columns. */
public record Spectrum(INDArray values, INDArray vectors) {
  static Spectrum read(Reply reply) {
    return new Spectrum(reply.array(), reply.array());
  }
}
