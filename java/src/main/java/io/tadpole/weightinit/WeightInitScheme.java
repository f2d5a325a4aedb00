package io.tadpole.weightinit;

import io.tadpole.DataType;
import io.tadpole.INDArray;

/** Draws the first values of a variable, with the generator of {@code Nd4j.getRandom()}. */
@FunctionalInterface
public interface WeightInitScheme {
  /** Returns a new array of first values. */
  INDArray create(DataType type, long... shape);

  /** Returns the order of those arrays. */
  default char order() {
    return 'c';
  }
}
