// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.nn.DataFormat;
import org.jspecify.annotations.Nullable;

/** Computes images in which each block of pixels has become the channels of one. */
public class SpaceToDepth extends DynamicCustomOp {
  /** Gives a new array. */
  public SpaceToDepth(INDArray x, int side, DataFormat format) {
    super("space_to_depth", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(side);
    addIArgument(format.ordinal());
  }

  /** Writes to {@code z}. */
  public SpaceToDepth(INDArray x, @Nullable INDArray z, int side, DataFormat format) {
    super("space_to_depth", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(side);
    addIArgument(format.ordinal());
  }
}
