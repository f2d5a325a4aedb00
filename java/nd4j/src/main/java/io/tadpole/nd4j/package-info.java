/**
 * Arrays and data sets to and from those of real ND4J, which DL4J and DataVec take. Start at {@link
 * io.tadpole.nd4j.Nd4jArrays}.
 */
@NullMarked
package io.tadpole.nd4j;

import org.jspecify.annotations.NullMarked;
