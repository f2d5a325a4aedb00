/** The settings of layers, under ND4J's names. */
@NullMarked
package io.tadpole.nn;

import org.jspecify.annotations.NullMarked;
