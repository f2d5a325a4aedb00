package io.tadpole.autodiff;

import static io.tadpole.autodiff.TrainingConfig.nonNegative;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;
import io.tadpole.internal.Caller;
import io.tadpole.internal.memory.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Adam: a step is the running mean of the gradient over the root of its running mean square. As in
 * ND4J, epsilon is added before the bias is corrected.
 */
public final class Adam implements IUpdater {
  /** The learning rate unless one is given. */
  public static final double DEFAULT_ADAM_LEARNING_RATE = 1e-3;

  /** The decay of the mean unless one is given. */
  public static final double DEFAULT_ADAM_BETA1_MEAN_DECAY = 0.9;

  /** The decay of the mean square unless one is given. */
  public static final double DEFAULT_ADAM_BETA2_VAR_DECAY = 0.999;

  /** What is added to the divisor unless something else is given. */
  public static final double DEFAULT_ADAM_EPSILON = 1e-8;

  private final double beta1;
  private final double beta2;
  private final double epsilon;
  private double learningRate;

  /** Makes the optimiser with the defaults. */
  public Adam() {
    this(DEFAULT_ADAM_LEARNING_RATE);
  }

  /** Makes the optimiser with the default decays and epsilon. */
  public Adam(double learningRate) {
    this(
        learningRate,
        DEFAULT_ADAM_BETA1_MEAN_DECAY,
        DEFAULT_ADAM_BETA2_VAR_DECAY,
        DEFAULT_ADAM_EPSILON);
  }

  /** Makes the optimiser. The decays are from 0 up to but not including 1. */
  public Adam(double learningRate, double beta1, double beta2, double epsilon) {
    if (!(beta1 >= 0 && beta1 < 1 && beta2 >= 0 && beta2 < 1)) {
      throw new IllegalArgumentException(
          "Adam: the decays are "
              + beta1
              + " and "
              + beta2
              + ". Each must be at least 0 and below 1.");
    }
    this.learningRate = nonNegative("Adam", "learning rate", learningRate);
    this.beta1 = beta1;
    this.beta2 = beta2;
    this.epsilon = nonNegative("Adam", "epsilon", epsilon);
  }

  /** Returns the learning rate. */
  public double getLearningRate() {
    return learningRate;
  }

  /** Sets the learning rate, from the next update on. */
  public void setLearningRate(double learningRate) {
    this.learningRate = nonNegative("setLearningRate", "learning rate", learningRate);
  }

  /** Returns the decay of the mean. */
  public double getBeta1() {
    return beta1;
  }

  /** Returns the decay of the mean square. */
  public double getBeta2() {
    return beta2;
  }

  /** Returns what is added to the divisor. */
  public double getEpsilon() {
    return epsilon;
  }

  @Override
  public long stateSize(long parameters) {
    if (parameters < 0 || parameters > Long.MAX_VALUE / 2) {
      throw new IllegalArgumentException("stateSize: no array has " + parameters + " elements.");
    }
    return 2 * parameters;
  }

  @Override
  public GradientUpdater instantiate(@Nullable INDArray state, boolean initialize) {
    INDArray given = required("instantiate", state);
    INDArray moments =
        Caller.as(
            "instantiate",
            () -> {
              INDArray rows = given.reshape('c', true, 2, given.length() / 2);
              return initialize ? rows.assign(0) : rows;
            });
    return (gradient, iteration, epoch) ->
        Caller.run(
            "applyUpdater",
            () -> update(moments, required("applyUpdater", gradient), iteration + 1.0));
  }

  @SuppressWarnings("try") // The scope acts by being open.
  private void update(INDArray moments, INDArray gradient, double step) {
    if (gradient.length() != moments.size(1)) {
      throw new IllegalArgumentException(
          "applyUpdater: the gradient has "
              + gradient.length()
              + " elements, and the state is for "
              + moments.size(1)
              + ".");
    }
    // The gradient is written last, when the moments have changed.
    Handle.valueOf(gradient).storage().checkWritable("applyUpdater");
    INDArray mean = moments.slice(0).reshape(gradient.shape());
    INDArray meanSquare = moments.slice(1).reshape(gradient.shape());
    try (Scope unused = Nd4j.scope()) {
      INDArray work = gradient.castTo(mean.dataType()).mul(1 - beta1);
      mean.muli(beta1).addi(work);
      meanSquare.muli(beta2).addi(work.assign(gradient).muli(gradient).muli(1 - beta2));
      Transforms.sqrt(work.assign(meanSquare), false).addi(epsilon).rdivi(mean);
      work.mul(
          learningRate * Math.sqrt(1 - Math.pow(beta2, step)) / (1 - Math.pow(beta1, step)),
          gradient);
    }
  }
}
