/**
 * Named, trainable variables and reverse-mode gradients. Start at {@link
 * io.tadpole.autodiff.SameDiff}.
 */
@NullMarked
package io.tadpole.autodiff;

import org.jspecify.annotations.NullMarked;
