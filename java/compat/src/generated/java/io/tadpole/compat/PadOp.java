// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Pad;
import io.tadpole.nn.PadMode;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code x} with a border. {@code widths} has a row for each axis, of the widths before
 * and after it.
 */
public class PadOp extends DynamicCustomOp {
  /** Gives a new array. {@code mode} is {@code PadMode.CONSTANT}. */
  public PadOp(INDArray x, INDArray widths, double constant) {
    super("pad", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(widths);
    addTArgument(constant);
  }

  /** Gives a new array. */
  public PadOp(INDArray x, INDArray widths, PadMode mode, double constant) {
    super("pad", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(widths);
    addIArgument(mode.ordinal());
    addTArgument(constant);
  }

  /** Writes to {@code z}. */
  public PadOp(INDArray x, INDArray widths, @Nullable INDArray z, PadMode mode, double constant) {
    super("pad", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(widths);
    addIArgument(mode.ordinal());
    addTArgument(constant);
  }

  /** Gives a new array. */
  public PadOp(INDArray x, INDArray widths, Pad.Mode kind, double constant) {
    super("pad", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(widths);
    addIArgument(PadMode.valueOf(kind.name()).ordinal());
    addTArgument(constant);
  }

  /** Writes to {@code z}. */
  public PadOp(INDArray x, INDArray widths, @Nullable INDArray z, Pad.Mode kind, double constant) {
    super("pad", new INDArray[0], present(z));
    addInputArgument(x);
    addInputArgument(widths);
    addIArgument(PadMode.valueOf(kind.name()).ordinal());
    addTArgument(constant);
  }
}
