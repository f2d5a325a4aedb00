package io.tadpole;

import io.tadpole.internal.call.LinalgCalls;

/**
 * Matrix products of matrices and vectors. {@link Nd4j#matmul(INDArray, INDArray)} takes stacks of
 * matrices too.
 *
 * <p>A vector of rank 1 counts as a row on the left and as a column on the right, and the result
 * lacks that axis; a result of one element has the shape {@code [1, 1]}. Operands may be any views,
 * of any types. A result array may overlap them. Sizes that do not fit are an {@link
 * ND4JIllegalStateException}, and a wrong rank an {@link IllegalStateException}.
 */
public sealed interface Products permits INDArray {
  /**
   * Returns the matrix product as a new array, in f order if both operands are f-order matrices.
   */
  default INDArray mmul(INDArray other) {
    return Multiplying.mmul(self(), other);
  }

  /** Returns the matrix product as a new array in the order {@code 'c'} or {@code 'f'}. */
  default INDArray mmul(INDArray other, char resultOrder) {
    return LinalgCalls.multiplyInOrder("mmul", Multiplying.PLAIN, self(), other, resultOrder);
  }

  /** Returns the matrix product, with the given transpositions, as a new array. */
  default INDArray mmul(INDArray other, MMulTranspose transpose) {
    return LinalgCalls.multiply("mmul", Multiplying.transposing("mmul", transpose), self(), other);
  }

  /** Writes the matrix product to {@code result}, and returns that. */
  default INDArray mmul(INDArray other, INDArray result) {
    return LinalgCalls.multiplyInto("mmul", Multiplying.PLAIN, self(), other, result);
  }

  /**
   * Writes the matrix product, with the given transpositions, to {@code result}, and returns that.
   */
  default INDArray mmul(INDArray other, INDArray result, MMulTranspose transpose) {
    return LinalgCalls.multiplyInto(
        "mmul", Multiplying.transposing("mmul", transpose), self(), other, result);
  }

  /**
   * Replaces this array with the matrix product, which must have its shape, and returns {@code
   * this}.
   */
  default INDArray mmuli(INDArray other) {
    return LinalgCalls.multiplyInto("mmuli", Multiplying.PLAIN, self(), other, self());
  }

  /**
   * Replaces this array with the matrix product, with the given transpositions, and returns {@code
   * this}.
   */
  default INDArray mmuli(INDArray other, MMulTranspose transpose) {
    return LinalgCalls.multiplyInto(
        "mmuli", Multiplying.transposing("mmuli", transpose), self(), other, self());
  }

  /** Writes the matrix product to {@code result}, and returns that. */
  default INDArray mmuli(INDArray other, INDArray result) {
    return LinalgCalls.multiplyInto("mmuli", Multiplying.PLAIN, self(), other, result);
  }

  /**
   * Writes the matrix product, with the given transpositions, to {@code result}, and returns that.
   */
  default INDArray mmuli(INDArray other, INDArray result, MMulTranspose transpose) {
    return LinalgCalls.multiplyInto(
        "mmuli", Multiplying.transposing("mmuli", transpose), self(), other, result);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
