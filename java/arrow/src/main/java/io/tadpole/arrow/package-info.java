/**
 * Arrays to and from Apache Arrow. {@link io.tadpole.arrow.ArrowArrays} converts vectors and record
 * batches, and {@link io.tadpole.arrow.ArrowFiles} reads and writes IPC files.
 */
@NullMarked
package io.tadpole.arrow;

import org.jspecify.annotations.NullMarked;
