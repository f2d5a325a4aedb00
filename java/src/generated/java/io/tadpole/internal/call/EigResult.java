// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/** The eigenvalues of any real matrix, and an eigenvector of length 1 in each column. */
public record EigResult(Complex eigenvalues, Complex eigenvectors) {
  static EigResult read(Reply reply) {
    return new EigResult(Complex.read(reply.record()), Complex.read(reply.record()));
  }
}
