/** NumPy's functions under NumPy's rules, on Tadpole's arrays. Start at {@link Np}. */
@NullMarked
package io.tadpole.numpy;

import org.jspecify.annotations.NullMarked;
