package io.tadpole.compat;

import io.tadpole.INDArray;
import java.util.Arrays;

/** Counts of an array's slices, vectors and matrices. A slice is taken along the first axis. */
public final class NDArrayMath {
  private NDArrayMath() {}

  /** Returns the number of elements of a slice. */
  public static long lengthPerSlice(INDArray x) {
    return lengthPerSlice(x, 0);
  }

  /** Returns the number of elements at one position of {@code dimensions}. */
  public static long lengthPerSlice(INDArray x, int... dimensions) {
    return ArrayUtil.prodLong(ArrayUtil.removeIndex(x.shape(), dimensions));
  }

  /** Returns the number of elements before a slice. */
  public static long offsetForSlice(INDArray x, int slice) {
    return slice * lengthPerSlice(x);
  }

  /** Returns the number of vectors along the last axis. */
  public static long numVectors(INDArray x) {
    return x.vectorsAlongDimension(x.rank() - 1);
  }

  /** As in ND4J, returns the product of the last two sizes, or for a matrix its number of rows. */
  public static long vectorsPerSlice(INDArray x) {
    return x.rank() > 2 ? x.size(-1) * x.size(-2) : x.size(0);
  }

  /** Returns how many tensors of a shape fill a slice. */
  public static long tensorsPerSlice(INDArray x, int[] shape) {
    return lengthPerSlice(x) / ArrayUtil.prodLong(shape);
  }

  /** Returns the number of matrices in a slice, or for a matrix its number of rows. */
  public static long matricesPerSlice(INDArray x) {
    return x.rank() < 3
        ? x.size(-2)
        : Arrays.stream(x.shape(), 1, x.rank() - 2).reduce(1, Math::multiplyExact);
  }

  /** Returns the slice in which tensor number {@code index} of a shape starts. */
  public static long sliceOffsetForTensor(int index, INDArray x, int[] shape) {
    return sliceOffsetForTensor(index, x, ArrayUtil.toLongArray(shape));
  }

  /** Returns the slice in which tensor number {@code index} of a shape starts. */
  public static long sliceOffsetForTensor(int index, INDArray x, long[] shape) {
    return index * ArrayUtil.prodLong(shape) / lengthPerSlice(x);
  }

  /** Returns the number of elements before vector number {@code index} along the last axis. */
  public static long mapIndexOntoVector(int index, INDArray x) {
    return index * x.size(-1);
  }
}
