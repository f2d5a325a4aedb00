// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/**
 * The descending singular values {@code s} of a real matrix, and its singular vectors: the columns
 * of {@code u} and the rows of {@code vh}.
 */
public record SvdResult(INDArray u, INDArray s, INDArray vh) {}
