/**
 * Sparse arrays, which store only the elements that are not zero. Start at {@link
 * io.tadpole.sparse.SparseArray}.
 */
@NullMarked
package io.tadpole.sparse;

import org.jspecify.annotations.NullMarked;
