// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;

/**
 * The descending singular values {@code s} of a complex matrix, and its singular vectors: the
 * columns of {@code u} and the rows of {@code vh}.
 */
public record ComplexSvdResult(ComplexArray u, INDArray s, ComplexArray vh) {}
