package io.tadpole;

import io.tadpole.internal.Handle;
import io.tadpole.internal.Value;
import java.util.Arrays;

/** Copies: to another array, another type, or Java. */
public sealed interface Conversions permits INDArray {
  /** Returns a copy in c order. */
  default INDArray dup() {
    return dup(Defaults.order);
  }

  /** Returns a copy in {@code order}. */
  default INDArray dup(char order) {
    INDArray compressed = CompressedElements.dup(self(), order);
    return compressed != null ? compressed : Engine.copy("dup", this, self().dataType(), order);
  }

  /**
   * Returns a copy as {@code type}, in this order, or {@code this} if that is its type. Integers
   * wrap; fractions are truncated and saturate, with NaN as 0; anything but zero is true.
   */
  default INDArray castTo(DataType type) {
    return type == self().dataType()
        ? self()
        : Engine.copy("castTo", this, type, self().ordering());
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default double[] toDoubleArray() {
    return Transfers.toDoubles("toDoubleArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default double[] toDoubleVector() {
    return Transfers.toDoubles("toDoubleVector", vector("toDoubleVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default float[] toFloatArray() {
    return Transfers.toFloats("toFloatArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default float[] toFloatVector() {
    return Transfers.toFloats("toFloatVector", vector("toFloatVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default long[] toLongArray() {
    return Transfers.toLongs("toLongArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default long[] toLongVector() {
    return Transfers.toLongs("toLongVector", vector("toLongVector"));
  }

  /** Returns a copy of the elements in c order, at any rank. */
  default int[] toIntArray() {
    return Transfers.toInts("toIntArray", Handle.valueOf(this));
  }

  /** Returns a copy of the elements of a vector or a scalar. */
  default int[] toIntVector() {
    return Transfers.toInts("toIntVector", vector("toIntVector"));
  }

  private Value vector(String op) {
    if (!self().isVector() && !self().isScalar() && !self().isEmpty()) {
      throw new ND4JIllegalStateException(
          op
              + ": the shape "
              + Arrays.toString(self().shape())
              + " is not a vector. Use "
              + op.replace("Vector", "Array")
              + " for any shape.");
    }
    return Handle.valueOf(this);
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
