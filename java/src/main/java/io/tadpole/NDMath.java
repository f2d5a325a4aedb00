package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.FormulaCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Operation;
import java.util.List;

/**
 * The functions of {@link Nd4j#math()}. None changes its operands. {@link MathFunctions} and {@link
 * MathReductions} group the inherited ones.
 */
public final class NDMath extends MathReductions {
  /** Makes a namespace like that of {@link Nd4j#math()}. It has no state. */
  public NDMath() {}

  /**
   * Returns a new array in which each tensor along {@code dimensions} whose Euclidean length is
   * above {@code limit} is scaled down to it.
   */
  public INDArray clipByNorm(INDArray x, double limit, int... dimensions) {
    return FormulaCalls.clipByNorm("clipByNorm", x, limit, dimensions);
  }

  /**
   * Returns a new array with mean 0 and population variance 1 along {@code dimensions}. Equal
   * values become 0.
   */
  public INDArray standardize(INDArray x, int... dimensions) {
    return FormulaCalls.standardize("standardize", x, dimensions);
  }

  /** Returns a new BOOL array that is true only at the first largest element. */
  public INDArray isMax(INDArray x) {
    return Transforms.isMax(x, DataType.BOOL);
  }

  /** Returns a new array, as {@link Transforms#cross} does. */
  public INDArray cross(INDArray x, INDArray y) {
    return Transforms.cross(x, y);
  }

  /** Returns a new array: the inverse of a square matrix. A singular one is an error. */
  public INDArray matrixInverse(INDArray x) {
    return LinalgCalls.inverse("matrixInverse", x);
  }

  /** Returns a new array of rank 0: the determinant of a square matrix. */
  public INDArray matrixDeterminant(INDArray x) {
    return LinalgCalls.determinant("matrixDeterminant", x);
  }

  /**
   * Returns a new array of the index of the first element along {@code dimensions} that meets
   * {@code condition}, or -1.
   */
  public INDArray firstIndex(INDArray x, Condition condition, int... dimensions) {
    return BooleanIndexing.firstIndex(x, condition, dimensions);
  }

  /**
   * Returns a new array of the index of the last element along {@code dimensions} that meets {@code
   * condition}, or -1.
   */
  public INDArray lastIndex(INDArray x, Condition condition, int... dimensions) {
    return BooleanIndexing.lastIndex(x, condition, dimensions);
  }

  /**
   * Returns a new array of those first indices. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public INDArray firstIndex(INDArray x, Condition condition, boolean keepDims, int... dimensions) {
    return found("firstIndex", x, condition, new Operation.FindIndex(false, keepDims, dimensions));
  }

  /**
   * Returns a new array of those last indices. The axes stay, with size 1, if {@code keepDims} is
   * set.
   */
  public INDArray lastIndex(INDArray x, Condition condition, boolean keepDims, int... dimensions) {
    return found("lastIndex", x, condition, new Operation.FindIndex(true, keepDims, dimensions));
  }

  private static INDArray found(String op, INDArray x, Condition condition, Operation search) {
    try (INDArray mask = Bridge.required(op, condition).mask(op, x)) {
      return GraphCalls.compute(op, search, List.of(mask));
    }
  }

  /** Returns a new array, as {@link Nd4j#diag} does. */
  public INDArray diag(INDArray x) {
    return Nd4j.diag(x);
  }

  /** Returns a new identity matrix of the default type. */
  public INDArray eye(int size) {
    return Nd4j.eye(size);
  }

  /** Returns a new array of the sum of the diagonal of each matrix in the last two axes. */
  public INDArray trace(INDArray x) {
    return FormulaCalls.trace("trace", x);
  }

  /**
   * Returns a copy of the diagonal of a matrix. At rank 4, element {@code [i, j]} is {@code x[i, j,
   * i, j]}, and so on.
   */
  public INDArray diagPart(INDArray x) {
    return FormulaCalls.diagonalPart("diagPart", x);
  }

  /**
   * Returns a new matrix of {@code type} whose element {@code [label, prediction]} counts the
   * examples of that pair. It is just large enough.
   */
  public INDArray confusionMatrix(INDArray labels, INDArray predictions, DataType type) {
    return FormulaCalls.confusionMatrix("confusionMatrix", labels, predictions, null, null, type);
  }

  /**
   * Returns a new INT matrix of {@code classes} rows, whose element {@code [label, prediction]}
   * counts the examples of that pair.
   */
  public INDArray confusionMatrix(INDArray labels, INDArray predictions, int classes) {
    return FormulaCalls.confusionMatrix(
        "confusionMatrix", labels, predictions, null, (long) classes, DataType.INT);
  }

  /**
   * Returns a new matrix whose element {@code [label, prediction]} sums the weights of that pair,
   * in their type. It is just large enough.
   */
  public INDArray confusionMatrix(INDArray labels, INDArray predictions, INDArray weights) {
    return FormulaCalls.confusionMatrix(
        "confusionMatrix",
        labels,
        predictions,
        weights,
        null,
        Bridge.required("confusionMatrix", weights).dataType());
  }

  /**
   * Returns a new matrix of {@code classes} rows, whose element {@code [label, prediction]} sums
   * the weights of that pair, in their type.
   */
  public INDArray confusionMatrix(
      INDArray labels, INDArray predictions, INDArray weights, int classes) {
    return FormulaCalls.confusionMatrix(
        "confusionMatrix",
        labels,
        predictions,
        weights,
        (long) classes,
        Bridge.required("confusionMatrix", weights).dataType());
  }
}
