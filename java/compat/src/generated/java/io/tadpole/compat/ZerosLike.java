// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/** Computes zeros in the type and the shape of {@code x}. */
public class ZerosLike extends DynamicCustomOp {
  /** Gives a new array. {@code dataType} is {@code x.dataType()}. */
  public ZerosLike(INDArray x) {
    super("zeroslike", new INDArray[0], null);
    addInputArgument(x);
  }

  /** Writes to {@code z}. {@code dataType} is {@code x.dataType()}. */
  public ZerosLike(INDArray x, @Nullable INDArray z) {
    super("zeroslike", new INDArray[0], present(z));
    addInputArgument(x);
  }

  /** Writes to {@code z}. */
  public ZerosLike(INDArray x, @Nullable INDArray z, DataType dataType) {
    super("zeroslike", new INDArray[0], present(z));
    addInputArgument(x);
    addDArgument(dataType);
  }
}
