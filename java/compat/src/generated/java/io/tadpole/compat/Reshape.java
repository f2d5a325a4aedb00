// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the elements in another shape, counted in c order. The first integer may be -99 or -102,
 * for a result in c or in f order.
 */
public class Reshape extends DynamicCustomOp {
  /** Gives a new array. {@code order} is {@code 'c'}. */
  public Reshape(INDArray x, long... shape) {
    super("reshape", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(-'c');
    addIArgument(shape);
  }

  /** Gives a new array. {@code order} is {@code 'c'}. */
  public Reshape(INDArray x, INDArray sizes) {
    super("reshape", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(sizes);
  }

  /** Writes to {@code z}. {@code order} is {@code 'c'}. */
  public Reshape(INDArray x, INDArray sizes, @Nullable INDArray z) {
    super("reshape", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(sizes);
  }
}
