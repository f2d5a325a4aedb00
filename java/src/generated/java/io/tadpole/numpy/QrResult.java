// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/**
 * The factors of a real matrix: {@code q} has orthonormal columns, and {@code r} is upper
 * triangular.
 */
public record QrResult(INDArray q, INDArray r) {}
