// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code on} at each of {@code indices} along a new {@code axis} of size {@code depth},
 * and {@code off} elsewhere.
 */
public class OneHot extends DynamicCustomOp {
  /**
   * Gives a new array. {@code axis} is {@code -1}. {@code on} is {@code 1}. {@code off} is {@code
   * 0}. {@code dataType} is {@code DataType.FLOAT}.
   */
  public OneHot(INDArray indices, int depth) {
    super("onehot", new INDArray[0], null);
    addInputArgument(indices);
    addIArgument(-1);
    addIArgument(depth);
  }

  /**
   * Writes to {@code z}. {@code axis} is {@code -1}. {@code on} is {@code 1}. {@code off} is {@code
   * 0}. {@code dataType} is {@code DataType.FLOAT}.
   */
  public OneHot(INDArray indices, @Nullable INDArray z, int depth) {
    super("onehot", new INDArray[0], present(z));
    addInputArgument(indices);
    addIArgument(-1);
    addIArgument(depth);
  }

  /** Gives a new array. {@code dataType} is {@code DataType.FLOAT}. */
  public OneHot(INDArray indices, int depth, int axis, double on, double off) {
    super("onehot", new INDArray[0], null);
    addInputArgument(indices);
    addIArgument(axis);
    addIArgument(depth);
    addTArgument(on);
    addTArgument(off);
  }

  /** Writes to {@code z}. {@code dataType} is {@code DataType.FLOAT}. */
  public OneHot(
      INDArray indices, @Nullable INDArray z, int depth, int axis, double on, double off) {
    super("onehot", new INDArray[0], present(z));
    addInputArgument(indices);
    addIArgument(axis);
    addIArgument(depth);
    addTArgument(on);
    addTArgument(off);
  }

  /** Gives a new array. */
  public OneHot(INDArray indices, int depth, int axis, double on, double off, DataType dataType) {
    super("onehot", new INDArray[0], null);
    addInputArgument(indices);
    addIArgument(axis);
    addIArgument(depth);
    addTArgument(on);
    addTArgument(off);
    addDArgument(dataType);
  }
}
