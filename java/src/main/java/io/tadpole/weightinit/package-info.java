/** Ways to draw the first values of a variable, under ND4J's names. */
@NullMarked
package io.tadpole.weightinit;

import org.jspecify.annotations.NullMarked;
