// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes the bytes of {@code x}, read as {@code dataType}. A narrower type adds a last axis, and
 * a wider one takes it away.
 */
public class BitCast extends DynamicCustomOp {
  /** Gives a new array. */
  public BitCast(INDArray x, DataType dataType) {
    super("bitcast", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(dataType.toInt());
  }

  /** Writes to {@code z}. */
  public BitCast(INDArray x, DataType dataType, @Nullable INDArray z) {
    super("bitcast", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(dataType.toInt());
  }

  /** Gives a new array. */
  public BitCast(INDArray x, int code) {
    super("bitcast", new INDArray[0], null);
    addInputArgument(x);
    addIArgument(DataType.fromInt(code).toInt());
  }

  /** Writes to {@code z}. */
  public BitCast(INDArray x, int code, @Nullable INDArray z) {
    super("bitcast", new INDArray[0], present(z));
    addInputArgument(x);
    addIArgument(DataType.fromInt(code).toInt());
  }
}
