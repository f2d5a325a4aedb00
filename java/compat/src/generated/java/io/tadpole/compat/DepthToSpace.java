// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.DataFormat;
import org.jspecify.annotations.Nullable;

/** Computes images in which the channels of each pixel have become a block. */
public class DepthToSpace extends DynamicCustomOp {
  /** Gives a new array. */
  public DepthToSpace(INDArray x, int side, DataFormat format) {
    super("depth_to_space", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(side);
    addIArgument(format.ordinal());
  }

  /** Writes to {@code z}. */
  public DepthToSpace(INDArray x, @Nullable INDArray z, int side, DataFormat format) {
    super("depth_to_space", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(side);
    addIArgument(format.ordinal());
  }
}
