/**
 * What ND4J programs use beyond arrays: op objects, activations, data sets with their normalisers,
 * and small utilities.
 */
@NullMarked
package io.tadpole.compat;

import org.jspecify.annotations.NullMarked;
