// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.compat;

import io.tadpole.INDArray;
import org.jspecify.annotations.Nullable;

/**
 * Computes {@code (x - mean) / sqrt(variance + epsilon) * gamma + beta}, where those four lie along
 * {@code axes}, or along the last.
 */
public class BatchNorm extends DynamicCustomOp {
  /** Gives a new array. */
  public BatchNorm(
      INDArray x,
      INDArray mean,
      INDArray variance,
      @Nullable INDArray gamma,
      @Nullable INDArray beta,
      double epsilon,
      int... axes) {
    super("batchnorm", new INDArray[0], null);
    addInputArgument(x);
    addInputArgument(mean);
    addInputArgument(variance);
    addInputArgument(present(gamma));
    addInputArgument(present(beta));
    addIArgument(gamma != null ? 1 : 0);
    addIArgument(beta != null ? 1 : 0);
    addIArgument(axes);
    addTArgument(epsilon);
  }

  /** Gives a new array. */
  private BatchNorm(
      INDArray[] inputArrays,
      INDArray[] outputArrays,
      boolean applyGamma,
      boolean applyBeta,
      double epsilon,
      int... axis) {
    super("batchnorm", inputArrays, outputArrays);
    addIArgument(applyGamma ? 1 : 0);
    addIArgument(applyBeta ? 1 : 0);
    addIArgument(axis);
    addTArgument(epsilon);
  }

  /** Returns a new builder. */
  public static BatchNormBuilder builder() {
    return new BatchNormBuilder();
  }

  /** Collects the arguments of an op. */
  public static final class BatchNormBuilder {
    private INDArray[] inputArrays;
    private INDArray[] outputArrays;
    private boolean applyGamma;
    private boolean applyBeta;
    private double epsilon;
    private int[] axis;

    private BatchNormBuilder() {}

    /** Sets {@code inputArrays}, and returns this builder. */
    public BatchNormBuilder inputArrays(INDArray[] inputArrays) {
      this.inputArrays = inputArrays;
      return this;
    }

    /** Sets {@code outputArrays}, and returns this builder. */
    public BatchNormBuilder outputArrays(INDArray[] outputArrays) {
      this.outputArrays = outputArrays;
      return this;
    }

    /** Sets {@code applyGamma}, and returns this builder. */
    public BatchNormBuilder applyGamma(boolean applyGamma) {
      this.applyGamma = applyGamma;
      return this;
    }

    /** Sets {@code applyBeta}, and returns this builder. */
    public BatchNormBuilder applyBeta(boolean applyBeta) {
      this.applyBeta = applyBeta;
      return this;
    }

    /** Sets {@code epsilon}, and returns this builder. */
    public BatchNormBuilder epsilon(double epsilon) {
      this.epsilon = epsilon;
      return this;
    }

    /** Sets {@code axis}, and returns this builder. */
    public BatchNormBuilder axis(int[] axis) {
      this.axis = axis;
      return this;
    }

    /** Returns a new op. */
    public BatchNorm build() {
      return new BatchNorm(inputArrays, outputArrays, applyGamma, applyBeta, epsilon, axis);
    }
  }
}
