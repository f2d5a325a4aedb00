// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes the mean and the variance, which divides by n, along {@code dimensions}. */
public class Moments extends DynamicCustomOp {
  /** Gives a new array. {@code keepDims} is {@code false}. */
  public Moments(INDArray x, int... dimensions) {
    super("moments", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
  }

  /** Gives a new array. */
  public Moments(INDArray x, boolean keepDims, int... dimensions) {
    super("moments", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
    addBArgument(keepDims);
  }

  /** Gives a new array. */
  public Moments(INDArray x, int[] dimensions, boolean keepDims) {
    super("moments", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dimensions);
    addBArgument(keepDims);
  }

  /** Gives a new array. */
  public Moments(INDArray x, INDArray axes, boolean keepDims) {
    super("moments", new INDArray[0], null);
    addInputArgument(x);
    addBArgument(keepDims);
    addInputArgument(axes);
  }

  /** Writes to {@code z}. {@code keepDims} is {@code false}. */
  public Moments(INDArray x, @Nullable INDArray z, @Nullable INDArray z2, int... dimensions) {
    super("moments", new INDArray[0], present(z, z2));
    addInputArgument(x);
    addIArgument(dimensions);
  }
}
