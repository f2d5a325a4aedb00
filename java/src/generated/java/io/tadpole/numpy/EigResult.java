// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.complex.ComplexArray;

/** The eigenvalues of any real matrix, and an eigenvector of length 1 in each column. */
public record EigResult(ComplexArray eigenvalues, ComplexArray eigenvectors) {}
