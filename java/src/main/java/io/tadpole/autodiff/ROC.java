package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The areas under the ROC curve and the precision-recall curve of a classifier of two classes.
 * Labels and predictions have one column, or two of which the second is the positive class. It
 * keeps every score, so the areas are exact.
 */
public final class ROC implements IEvaluation<ROC> {
  /** The numbers that {@link #getValue} gives. */
  public enum Metric implements IMetric {
    /** {@link ROC#calculateAUC}. */
    AUROC,
    /** {@link ROC#calculateAUCPR}. */
    AUPRC;

    @Override
    public Class<ROC> getEvaluationClass() {
      return ROC.class;
    }
  }

  /** The numbers of positive and of negative examples of each score, the highest first. */
  private final TreeMap<Double, long[]> counts = new TreeMap<>(Comparator.reverseOrder());

  private long positives;
  private long negatives;

  /** Makes one that has seen nothing. */
  public ROC() {}

  /** The same. The number of thresholds, with which ND4J approximates the areas, plays no part. */
  public ROC(int thresholdSteps) {}

  @Override
  public void eval(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    Caller.run("eval", () -> add(required("eval", labels), required("eval", predictions), mask));
  }

  private void add(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    INDArray truth = Examples.rows(labels, mask);
    INDArray scores = Examples.rows(predictions, mask);
    if (!truth.equalShapes(scores) || scores.size(1) > 2) {
      throw Examples.mismatch(labels, predictions);
    }
    if (scores.isNaN().any() || truth.isNaN().any()) {
      throw new IllegalArgumentException(
          Caller.name("eval") + ": the predictions or the labels hold NaN.");
    }
    double[] actual = truth.ravel('c').toDoubleVector();
    double[] predicted = scores.ravel('c').toDoubleVector();
    int width = scores.columns();
    for (int i = width - 1; i < actual.length; i += width) {
      boolean positive = actual[i] > 0.5;
      // Adding zero makes one score of -0.0 and 0.0.
      counts.computeIfAbsent(predicted[i] + 0.0, score -> new long[2])[positive ? 0 : 1]++;
      positives += positive ? 1 : 0;
      negatives += positive ? 0 : 1;
    }
  }

  /** Returns the area under the ROC curve, which is NaN until both classes have occurred. */
  public double calculateAUC() {
    double area = 0;
    long above = 0;
    for (long[] count : counts.values()) {
      area += count[1] * (above + count[0] / 2.0);
      above += count[0];
    }
    return area / positives / negatives;
  }

  /** Returns the area under the precision-recall curve, by trapezoids from a precision of 1. */
  public double calculateAUCPR() {
    double area = 0;
    double last = 1;
    long right = 0;
    long taken = 0;
    for (long[] count : counts.values()) {
      right += count[0];
      taken += count[0] + count[1];
      double precision = (double) right / taken;
      area += count[0] * (last + precision) / 2;
      last = precision;
    }
    return area / positives;
  }

  /** Returns the number of positive examples so far. */
  public long getCountActualPositive() {
    return positives;
  }

  /** Returns the number of negative examples so far. */
  public long getCountActualNegative() {
    return negatives;
  }

  @Override
  public ROC newInstance() {
    return new ROC();
  }

  @Override
  public double getValue(IMetric metric) {
    if (!(metric instanceof Metric own)) {
      throw new IllegalArgumentException("getValue: " + metric + " is not a metric of ROC.");
    }
    return own == Metric.AUROC ? calculateAUC() : calculateAUCPR();
  }

  @Override
  public String stats() {
    return String.format(
        Locale.ROOT,
        "%d examples: AUC %.4f, AUPRC %.4f",
        positives + negatives,
        calculateAUC(),
        calculateAUCPR());
  }

  @Override
  public String toString() {
    return stats();
  }
}
