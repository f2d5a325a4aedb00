// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.INDArray;

/** The distinct {@code values} of an array, and which of them each element is. */
public record UniqueInverseResult(INDArray values, INDArray inverseIndices) {}
