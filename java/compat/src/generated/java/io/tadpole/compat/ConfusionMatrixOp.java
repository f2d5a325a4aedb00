// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes a square matrix whose element {@code [label, prediction]} counts the examples of that
 * pair, or sums their {@code weights}.
 */
public class ConfusionMatrixOp extends DynamicCustomOp {
  /**
   * Gives a new array. {@code classes} is {@code 0}. {@code dataType} is {@code weights == null ?
   * DataType.LONG : weights.dataType()}.
   */
  public ConfusionMatrixOp(INDArray labels, INDArray predictions, @Nullable INDArray weights) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addInputArgument(present(weights));
  }

  /** Gives a new array. */
  public ConfusionMatrixOp(INDArray labels, INDArray predictions, int classes) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addIArgument(classes);
    addDArgument(DataType.INT);
  }

  /** Gives a new array. {@code classes} is {@code 0}. */
  public ConfusionMatrixOp(INDArray labels, INDArray predictions, DataType dataType) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addDArgument(dataType);
  }

  /**
   * Gives a new array. {@code dataType} is {@code weights == null ? DataType.LONG :
   * weights.dataType()}.
   */
  public ConfusionMatrixOp(
      INDArray labels, INDArray predictions, @Nullable INDArray weights, Integer count) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addInputArgument(present(weights));
    addIArgument(count);
  }

  /** Gives a new array. */
  public ConfusionMatrixOp(
      INDArray labels, INDArray predictions, Integer count, DataType dataType) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addIArgument(count);
    addDArgument(dataType);
  }

  /** Gives a new array. */
  public ConfusionMatrixOp(
      INDArray labels,
      INDArray predictions,
      @Nullable INDArray weights,
      Integer count,
      DataType dataType) {
    super("confusion_matrix", new INDArray[0], null);
    addInputArgument(labels);
    addInputArgument(predictions);
    addInputArgument(present(weights));
    addIArgument(count);
    addDArgument(dataType);
  }
}
