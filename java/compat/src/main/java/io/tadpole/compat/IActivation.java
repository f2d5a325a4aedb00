package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Pair;
import java.io.Serializable;

/** An activation function with its gradient. */
public interface IActivation extends Serializable {
  /** Overwrites {@code in} with the function of it, and returns it. */
  INDArray getActivation(INDArray in, boolean training);

  /**
   * Returns the gradients of a loss with respect to {@code in} and to the function's own
   * parameters, or null for a function with none. It may overwrite {@code in}.
   *
   * @param in the input of the function
   * @param epsilon the gradient of the loss with respect to the output
   */
  Pair<INDArray, INDArray> backprop(INDArray in, INDArray epsilon);

  /** Returns the number of parameters that the function learns. */
  int numParams(int inputSize);
}
