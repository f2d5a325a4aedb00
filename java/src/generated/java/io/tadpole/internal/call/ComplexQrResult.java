// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

/**
 * The factors of a complex matrix: {@code q} has orthonormal columns, and {@code r} is upper
 * triangular.
 */
public record ComplexQrResult(Complex q, Complex r) {
  static ComplexQrResult read(Reply reply) {
    return new ComplexQrResult(Complex.read(reply.record()), Complex.read(reply.record()));
  }
}
