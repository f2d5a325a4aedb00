package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Transforms;
import java.util.Arrays;

/** The losses by name, and the scores of ND4J 0.9, which later releases dropped. */
public final class LossFunctions {
  private LossFunctions() {}

  /**
   * A loss. The formulas are those of {@link #score}: sums over the labels y and the predictions z.
   */
  public enum LossFunction {
    /** Half of (y - z) squared. It is not a mean, despite its name. */
    MSE,
    /** (y - z) squared. */
    SQUARED_LOSS,
    /** The absolute value of y - z. */
    RMSE_XENT,
    /** z - y log z. */
    EXPLL,
    /** -y log z. */
    MCXENT,
    /** The same as {@link #MCXENT}. */
    NEGATIVELOGLIKELIHOOD,
    /** -y log z - (1 - y) log (1 - z). */
    XENT,
    /** The same as {@link #XENT}. */
    RECONSTRUCTION_CROSSENTROPY,
    /** {@link LossL1}. */
    L1,
    /** {@link LossL2}. */
    L2,
    /** {@link LossSparseMCXENT}. */
    SPARSE_MCXENT,
    /** {@link LossCosineProximity}. */
    COSINE_PROXIMITY,
    /** {@link LossHinge}. */
    HINGE,
    /** {@link LossSquaredHinge}. */
    SQUARED_HINGE,
    /** {@link LossKLD}. */
    KL_DIVERGENCE,
    /** {@link LossMAE}. */
    MEAN_ABSOLUTE_ERROR,
    /** {@link LossMAPE}. */
    MEAN_ABSOLUTE_PERCENTAGE_ERROR,
    /** {@link LossMSLE}. */
    MEAN_SQUARED_LOGARITHMIC_ERROR,
    /** {@link LossPoisson}. */
    POISSON,
    /** {@link LossWasserstein}. */
    WASSERSTEIN;

    /** Returns a new loss of this kind, as ND4J 1.0 defines it: there {@code MSE} is a mean. */
    public ILossFunction getILossFunction() {
      return switch (this) {
        case MSE, SQUARED_LOSS -> new LossMSE();
        case XENT -> new LossBinaryXENT();
        case MCXENT -> new LossMCXENT();
        case NEGATIVELOGLIKELIHOOD -> new LossNegativeLogLikelihood();
        case L1, RMSE_XENT -> new LossL1();
        case L2 -> new LossL2();
        case SPARSE_MCXENT -> new LossSparseMCXENT();
        case COSINE_PROXIMITY -> new LossCosineProximity();
        case HINGE -> new LossHinge();
        case SQUARED_HINGE -> new LossSquaredHinge();
        case KL_DIVERGENCE, RECONSTRUCTION_CROSSENTROPY -> new LossKLD();
        case MEAN_ABSOLUTE_ERROR -> new LossMAE();
        case MEAN_ABSOLUTE_PERCENTAGE_ERROR -> new LossMAPE();
        case MEAN_SQUARED_LOGARITHMIC_ERROR -> new LossMSLE();
        case POISSON, EXPLL -> new LossPoisson();
        case WASSERSTEIN -> new LossWasserstein();
      };
    }
  }

  /**
   * Returns the loss, plus the penalties {@code l2} and {@code l1} if {@code useRegularization} is
   * set. 0 log 0 counts as 0.
   *
   * @deprecated Write the formula with {@link Transforms}, or use the losses of SameDiff.
   */
  @Deprecated
  public static double score(
      INDArray labels,
      LossFunction loss,
      INDArray z,
      double l2,
      double l1,
      boolean useRegularization) {
    if (!Arrays.equals(labels.shape(), z.shape())) {
      throw new IllegalArgumentException(
          "score: the labels have the shape "
              + Arrays.toString(labels.shape())
              + " and the predictions "
              + Arrays.toString(z.shape())
              + ". They must be the same.");
    }
    double sum =
        switch (loss) {
          case MSE -> z.squaredDistance(labels) / 2;
          case SQUARED_LOSS -> z.squaredDistance(labels);
          case RMSE_XENT -> z.distance1(labels);
          case EXPLL -> z.sumNumber().doubleValue() + crossEntropy(labels, z);
          case MCXENT, NEGATIVELOGLIKELIHOOD -> crossEntropy(labels, z);
          case XENT, RECONSTRUCTION_CROSSENTROPY ->
              crossEntropy(labels, z) + crossEntropy(labels.rsub(1), z.rsub(1));
          default ->
              loss.getILossFunction()
                  .computeScore(labels, z, new ActivationIdentity(), null, false);
        };
    return useRegularization ? sum + l2 + l1 : sum;
  }

  private static double crossEntropy(INDArray y, INDArray z) {
    return -Transforms.log(z).putWhereWithMask(y.eq(0), 0).muli(y).sumNumber().doubleValue();
  }
}
