// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.complex.ComplexArray;

/**
 * The factors of a complex matrix: {@code q} has orthonormal columns, and {@code r} is upper
 * triangular.
 */
public record ComplexQrResult(ComplexArray q, ComplexArray r) {}
