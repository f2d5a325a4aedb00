// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;
import io.tadpole.complex.ComplexArray;

/**
 * The eigenvalues of a complex matrix that is its own adjoint, and an eigenvector in each column.
 */
public record ComplexEighResult(INDArray eigenvalues, ComplexArray eigenvectors) {}
