package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.InvertMatrix;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Scope;

/**
 * Tracks a position and a velocity in three dimensions from noisy positions: many calls on tiny
 * matrices.
 */
public final class KalmanFilter {
  private final INDArray transition = identity(6);
  private final INDArray transitionT = transition.transpose();
  private final INDArray observation =
      identity(6).get(NDArrayIndex.interval(0, 3), NDArrayIndex.all()).dup();
  private final INDArray observationT = observation.transpose();
  private final INDArray state = Nd4j.zeros(DataType.DOUBLE, 6, 1);
  private final INDArray covariance = identity(6);
  private final INDArray processNoise;
  private final INDArray sensorNoise;

  /** Makes a filter for measurements that are {@code interval} apart. The noises are variances. */
  public KalmanFilter(double interval, double processNoise, double sensorNoise) {
    for (int axis = 0; axis < 3; axis++) {
      transition.putScalar(axis, axis + 3, interval);
    }
    this.processNoise = identity(6).muli(processNoise);
    this.sensorNoise = identity(3).muli(sensorNoise);
  }

  private static INDArray identity(int side) {
    return Nd4j.eye(side).castTo(DataType.DOUBLE);
  }

  /** Predicts one interval ahead, and corrects the prediction by a measured {@code position}. */
  public void step(INDArray position) {
    INDArray predicted = transition.mmul(state);
    INDArray uncertainty = transition.mmul(covariance).mmul(transitionT).addi(processNoise);

    INDArray cross = uncertainty.mmul(observationT);
    INDArray gain =
        cross.mmul(InvertMatrix.invert(observation.mmul(cross).addi(sensorNoise), false));
    INDArray surprise = position.reshape(3, 1).sub(observation.mmul(predicted));
    predicted.add(gain.mmul(surprise), state);
    uncertainty.sub(gain.mmul(observation.mmul(uncertainty)), covariance);
  }

  /** Returns the position, then the velocity, as a column. Each step overwrites it. */
  public INDArray state() {
    return state;
  }

  /** Follows an object whose velocity is (1, 2, 3) for 100,000 steps. */
  @SuppressWarnings("try") // The scope acts by being open.
  public static void main(String[] args) {
    KalmanFilter filter = new KalmanFilter(0.1, 1e-6, 0.25);
    INDArray velocity = Nd4j.createFromArray(1.0, 2.0, 3.0);
    for (int i = 0; i < 100_000; i++) {
      try (Scope scope = Nd4j.scope()) {
        filter.step(Nd4j.randn(DataType.DOUBLE, 3).muli(0.5).addi(velocity.mul(0.1 * i)));
      }
    }
    System.out.println("position and velocity: " + filter.state().ravel());
  }
}
