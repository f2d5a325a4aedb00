package io.tadpole.compat;

import io.tadpole.INDArray;
import java.util.Arrays;

/** The base for an activation function that learns no parameters. */
public abstract class BaseActivationFunction implements IActivation {
  private static final long serialVersionUID = 1;

  /** For subclasses. */
  public BaseActivationFunction() {}

  @Override
  public int numParams(int inputSize) {
    return 0;
  }

  /** Throws {@link IllegalStateException} unless the two have the same shape. */
  protected void assertShape(INDArray in, INDArray epsilon) {
    if (!Arrays.equals(in.shape(), epsilon.shape())) {
      throw new IllegalStateException(
          "backprop: the input has the shape "
              + Arrays.toString(in.shape())
              + ", and epsilon "
              + Arrays.toString(epsilon.shape())
              + ". They must be the same.");
    }
  }
}
