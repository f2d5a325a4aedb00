// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;

/** The determinant of a complex matrix, which is {@code sign * exp(logabsdet)}. */
public record ComplexSlogdetResult(ComplexArray sign, INDArray logabsdet) {}
