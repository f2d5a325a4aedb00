package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Shape;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Goes through an array's elements in c order. */
public class INDArrayIterator implements Iterator<Double> {
  private final INDArray array;
  private long next;

  /** Starts at the first element. */
  public INDArrayIterator(INDArray array) {
    this.array = array;
  }

  @Override
  public boolean hasNext() {
    return next < array.length();
  }

  @Override
  public Double next() {
    if (!hasNext()) {
      throw new NoSuchElementException("next: there are no more elements.");
    }
    return array.getDouble(Shape.ind2subC(array, next++));
  }
}
