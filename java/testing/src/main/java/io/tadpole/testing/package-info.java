/** Assertions on arrays. */
@NullMarked
package io.tadpole.testing;

import org.jspecify.annotations.NullMarked;
