/** Complex arrays and Fourier transforms. Start at {@link io.tadpole.complex.ComplexArray}. */
@NullMarked
package io.tadpole.complex;

import org.jspecify.annotations.NullMarked;
