// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import org.jspecify.annotations.Nullable;

/** Computes normal numbers. */
public class RandomStandardNormal extends DynamicCustomOp {
  /**
   * Gives a new array. {@code mean} is {@code 0}. {@code deviation} is {@code 1}. {@code dataType}
   * is {@code DataType.FLOAT}.
   */
  public RandomStandardNormal(INDArray shape) {
    super("random_normal", new INDArray[0], null);
    addInputArgument(shape);
  }

  /**
   * Writes to {@code z}. {@code mean} is {@code 0}. {@code deviation} is {@code 1}. {@code
   * dataType} is {@code DataType.FLOAT}.
   */
  public RandomStandardNormal(INDArray shape, @Nullable INDArray z) {
    super("random_normal", new INDArray[0], present(z));
    addInputArgument(shape);
  }

  /**
   * Gives a new array. {@code mean} is {@code 0}. {@code deviation} is {@code 1}. {@code dataType}
   * is {@code DataType.FLOAT}.
   */
  public RandomStandardNormal(long... sizes) {
    super("random_normal", new INDArray[0], null);
    addInputArgument(Nd4j.createFromArray(sizes));
  }
}
