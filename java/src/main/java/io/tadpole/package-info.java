/**
 * N-dimensional arrays. {@link io.tadpole.Nd4j} makes them, {@link io.tadpole.INDArray} is one, and
 * {@link io.tadpole.Transforms} has the element-wise functions.
 */
@NullMarked
package io.tadpole;

import org.jspecify.annotations.NullMarked;
