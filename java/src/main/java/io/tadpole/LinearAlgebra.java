package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Multiplication;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Matrix products and linear algebra. Call these through {@link Nd4j}; this class only groups them.
 */
public abstract sealed class LinearAlgebra extends Sorting permits Execution {

  LinearAlgebra() {}

  /** Returns the operations under BLAS's and LAPACK's names. */
  public static BlasWrapper getBlasWrapper() {
    return BlasWrapper.INSTANCE;
  }

  /**
   * Returns the product of two matrices, each transposed if asked, as a new array in the order of
   * {@code a}.
   */
  public static INDArray gemm(INDArray a, INDArray b, boolean transposeA, boolean transposeB) {
    return LinalgCalls.multiplyInOrder(
        "gemm",
        Multiplying.transposing(transposeA, transposeB, false),
        a,
        b,
        Bridge.required("gemm", a).ordering());
  }

  /**
   * Sets {@code c} to {@code alpha a b + beta c}, with each operand transposed if asked, and
   * returns {@code c}. It may be any view, and may overlap the operands. With a {@code beta} of 0
   * its old values are ignored, NaN included.
   */
  public static INDArray gemm(
      INDArray a,
      INDArray b,
      INDArray c,
      boolean transposeA,
      boolean transposeB,
      double alpha,
      double beta) {
    return LinalgCalls.multiplyAdd(
        "gemm", Multiplying.transposing(transposeA, transposeB, false), a, b, c, alpha, beta);
  }

  /**
   * Returns the products of two stacks of matrices as a new array, by NumPy's rules: the last two
   * axes hold the matrices, the others broadcast, and the result lacks the axis of a vector.
   */
  public static INDArray matmul(INDArray a, INDArray b) {
    return LinalgCalls.multiply("matmul", Multiplying.STACKS, a, b);
  }

  /**
   * Returns {@link #matmul(INDArray, INDArray)} as a new array of {@code type}, such as INT for two
   * arrays of BYTE or FLOAT for two of HALF. The sums have all of its range and digits.
   */
  public static INDArray matmulAs(DataType type, INDArray a, INDArray b) {
    return LinalgCalls.multiplyAs("matmulAs", a, b, type);
  }

  /**
   * Writes {@link #matmul(INDArray, INDArray)} to {@code result} and returns it, or returns a new
   * array if it is null.
   */
  public static INDArray matmul(INDArray a, INDArray b, @Nullable INDArray result) {
    return matmul(a, b, result, false, false, false);
  }

  /**
   * Returns {@link #matmul(INDArray, INDArray)} as a new array. To transpose is to exchange the
   * last two axes.
   */
  public static INDArray matmul(
      INDArray a, INDArray b, boolean transposeA, boolean transposeB, boolean transposeResult) {
    return matmul(a, b, null, transposeA, transposeB, transposeResult);
  }

  /**
   * Writes {@link #matmul(INDArray, INDArray, boolean, boolean, boolean)} to {@code result} and
   * returns it, or returns a new array if it is null.
   */
  public static INDArray matmul(
      INDArray a,
      INDArray b,
      @Nullable INDArray result,
      boolean transposeA,
      boolean transposeB,
      boolean transposeResult) {
    Multiplication options = new Multiplication(true, transposeA, transposeB, transposeResult);
    return result == null
        ? LinalgCalls.multiply("matmul", options, a, b)
        : LinalgCalls.multiplyInto("matmul", options, a, b, result);
  }

  /**
   * Multiplies {@code a} and {@code b} and sums over the axes {@code axes[0]} of the first, paired
   * with {@code axes[1]} of the second. Returns a new array with the other axes of {@code a}, then
   * those of {@code b}.
   */
  public static INDArray tensorMmul(INDArray a, INDArray b, int[][] axes) {
    checkTwoLists(axes);
    return LinalgCalls.tensorProduct("tensorMmul", a, b, axes[0], axes[1]);
  }

  private static void checkTwoLists(int[][] axes) {
    if (Bridge.required("tensorMmul", axes).length != 2) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          "tensorMmul",
          axes.length + " lists of axes were given. Give two: one for each operand.");
    }
  }

  /**
   * Writes {@link #tensorMmul(INDArray, INDArray, int[][])} to {@code result}, and returns that.
   */
  public static INDArray tensorMmul(INDArray a, INDArray b, INDArray result, int[][] axes) {
    checkTwoLists(axes);
    LinalgCalls.tensorProductInto("tensorMmul", a, b, axes[0], axes[1], result);
    return result;
  }

  /**
   * Returns a new array of the sum that {@code equation} describes in NumPy's notation, such as
   * {@code "bij,bjk->bik"}.
   *
   * <p>A letter that repeats in an operand takes a diagonal, and {@code ...} stands for axes that
   * broadcast. Without {@code ->} the result has those axes, then the letters that occur once, in
   * ASCII order. Operands are multiplied two at a time, the pair with the smallest product first.
   */
  public static INDArray einsum(String equation, INDArray... operands) {
    return LinalgCalls.einsum(
        "einsum", equation, Arrays.asList(Bridge.required("einsum", operands)));
  }
}
