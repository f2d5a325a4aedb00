package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Pair;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A loss with its gradient. The labels and {@code preOutput}, to which the activation is yet to be
 * applied, have a row for each example. A mask has one value for each example, or for each output.
 * No argument is changed.
 */
public interface ILossFunction extends Serializable {
  /** Returns the sum of the examples' losses, or their mean if {@code average} is set. */
  double computeScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average);

  /** Returns a new array of each example's loss. */
  INDArray computeScoreArray(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask);

  /** Returns a new array: the gradient of the summed loss with respect to {@code preOutput}. */
  INDArray computeGradient(
      INDArray labels, INDArray preOutput, IActivation activation, @Nullable INDArray mask);

  /** Returns what {@link #computeScore} and {@link #computeGradient} give. */
  Pair<Double, INDArray> computeGradientAndScore(
      INDArray labels,
      INDArray preOutput,
      IActivation activation,
      @Nullable INDArray mask,
      boolean average);

  /** Returns the loss's name. */
  String name();
}
