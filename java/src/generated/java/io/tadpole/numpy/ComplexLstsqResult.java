// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;

/**
 * The least-squares solution {@code x} for a complex matrix, and that matrix's {@code rank} and
 * singular values {@code s}. {@code residuals} has the sum of squares of each column, or is empty
 * unless the matrix is tall and of full rank.
 */
public record ComplexLstsqResult(ComplexArray x, INDArray residuals, long rank, INDArray s) {}
