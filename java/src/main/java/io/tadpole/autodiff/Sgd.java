package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import org.jspecify.annotations.Nullable;

/** Plain gradient descent: a step is the gradient times the learning rate. */
public final class Sgd implements IUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_SGD_LR = 1e-3;

  private double learningRate;

  /** Makes the optimiser with {@link #DEFAULT_SGD_LR}. */
  public Sgd() {
    this(DEFAULT_SGD_LR);
  }

  /** Makes the optimiser. */
  public Sgd(double learningRate) {
    this.learningRate = TrainingConfig.nonNegative("Sgd", "learning rate", learningRate);
  }

  /** Returns the learning rate. */
  public double getLearningRate() {
    return learningRate;
  }

  /** Sets the learning rate, from the next update on. */
  public void setLearningRate(double learningRate) {
    this.learningRate =
        TrainingConfig.nonNegative("setLearningRate", "learning rate", learningRate);
  }

  @Override
  public long stateSize(long parameters) {
    return 0;
  }

  @Override
  public GradientUpdater instantiate(@Nullable INDArray state, boolean initialize) {
    return (gradient, iteration, epoch) ->
        Caller.run("applyUpdater", () -> required("applyUpdater", gradient).muli(learningRate));
  }
}
