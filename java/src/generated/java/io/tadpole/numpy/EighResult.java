// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/** The eigenvalues of a real matrix that is its own adjoint, and an eigenvector in each column. */
public record EighResult(INDArray eigenvalues, INDArray eigenvectors) {}
