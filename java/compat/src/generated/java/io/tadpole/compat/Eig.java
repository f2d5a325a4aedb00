// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the eigenvalues of each matrix and its eigenvectors, as columns. A last axis holds the
 * real and the imaginary part. They have no gradient.
 */
public class Eig extends DynamicCustomOp {
  /** Gives a new array. */
  public Eig(INDArray x) {
    super("eig", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to the {@code outputs}, if they are given. */
  public Eig(INDArray[] inputs, INDArray @Nullable [] outputs) {
    super("eig", inputs, outputs);
  }
}
