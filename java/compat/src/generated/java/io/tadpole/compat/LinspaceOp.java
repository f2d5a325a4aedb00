// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.numpy.Np;

/**
 * Computes as many evenly spaced values from {@code first} to {@code last} as {@code x} has
 * elements.
 */
public class LinspaceOp extends TransformOp {
  /** Writes to {@code z}. */
  public LinspaceOp(INDArray z, double first, double last) {
    super(z, null, z,
        (itsX, itsCopy) -> of(itsX, first, last));
  }

  /** Writes to {@code z}. */
  public LinspaceOp(INDArray z, double first, double end, double step) {
    super(z, null, z,
        (itsX, itsCopy) -> of(itsX, first, step == 0 ? end : first + step * (z.length() - 1)));
  }

  /** Gives a new array. */
  public LinspaceOp(double first, double last, long count, DataType type) {
    super(Nd4j.create(type, count), null, null,
        (itsX, itsCopy) -> of(itsX, first, last));
  }

  /** Gives a new array. */
  public LinspaceOp(double first, long count, double step, DataType type) {
    super(Nd4j.create(type, count), null, null,
        (itsX, itsCopy) -> of(itsX, first, first + step * (count - 1)));
  }

  private static INDArray of(INDArray x, double first, double last) {
    return Np.linspace(first, last, x.length()).castTo(x.dataType()).reshape('c', x.shape());
  }
}
