package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;

/** Conversions between Java's arrays of integers and arrays. */
public final class NDArrayUtil {
  private NDArrayUtil() {}

  /** Returns a copy as one row of the default type. */
  public static INDArray toNDArray(int[] values) {
    return toNDArray(ArrayUtil.toLongArray(values));
  }

  /** Returns a copy as one row of the default type. */
  public static INDArray toNDArray(long[] values) {
    return Nd4j.createFromArray(values).castTo(Nd4j.dataType()).reshape(1, values.length);
  }

  /** Returns a copy in the default type. */
  public static INDArray toNDArray(int[][] values) {
    return Nd4j.createFromArray(values).castTo(Nd4j.dataType());
  }

  /** Returns a copy of the elements, in c order. */
  public static int[] toInts(INDArray x) {
    return x.ravel('c').toIntVector();
  }

  /** Returns a copy of the elements, in c order. */
  public static long[] toLongs(INDArray x) {
    return x.ravel('c').toLongVector();
  }
}
