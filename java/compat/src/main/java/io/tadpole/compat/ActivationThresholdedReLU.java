package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Derivatives;

/** Gives x above a threshold, and 0 elsewhere. */
public class ActivationThresholdedReLU extends BuiltInActivation {
  private static final long serialVersionUID = 1;

  private final double theta;

  /** Makes the function with a threshold of 1.0. */
  public ActivationThresholdedReLU() {
    this(1.0);
  }

  /** Makes the function with a threshold of {@code theta}. */
  public ActivationThresholdedReLU(double theta) {
    this.theta = theta;
  }

  @Override
  public INDArray getActivation(INDArray in, boolean training) {
    return in.assign(Nd4j.nn().thresholdedRelu(in, theta));
  }

  @Override
  INDArray gradient(INDArray in, INDArray epsilon) {
    return Derivatives.thresholdedRelu(in, theta, epsilon);
  }

  @Override
  public String toString() {
    return "thresholdedrelu(theta=" + theta + ")";
  }
}
