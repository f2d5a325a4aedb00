package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The errors of predicted numbers, column by column. With no examples they are NaN. */
public final class RegressionEvaluation implements IEvaluation<RegressionEvaluation> {
  /** The numbers that {@link #getValue} gives. */
  public enum Metric implements IMetric {
    /** {@link RegressionEvaluation#averageMeanSquaredError()}. */
    MSE,
    /** {@link RegressionEvaluation#averageMeanAbsoluteError()}. */
    MAE,
    /** {@link RegressionEvaluation#averagerootMeanSquaredError()}. */
    RMSE,
    /** {@link RegressionEvaluation#averagerelativeSquaredError()}. */
    RSE,
    /** {@link RegressionEvaluation#averagePearsonCorrelation()}. */
    PC,
    /** {@link RegressionEvaluation#averageRSquared()}. */
    R2;

    @Override
    public Class<RegressionEvaluation> getEvaluationClass() {
      return RegressionEvaluation.class;
    }
  }

  /** Spreads are summed about running means, so labels far from 0 keep their digits. */
  private static final class Column {
    double squared;
    double absolute;
    double labelMean;
    double predictionMean;
    double labelSpread;
    double predictionSpread;
    double jointSpread;

    void add(double label, double prediction, double count) {
      squared += (label - prediction) * (label - prediction);
      absolute += Math.abs(label - prediction);
      double labelOff = label - labelMean;
      double predictionOff = prediction - predictionMean;
      labelMean += labelOff / count;
      predictionMean += predictionOff / count;
      labelSpread += labelOff * (label - labelMean);
      predictionSpread += predictionOff * (prediction - predictionMean);
      jointSpread += labelOff * (prediction - predictionMean);
    }
  }

  private final long declared;
  private final List<Column> columns = new ArrayList<>();
  private double count;

  /** Makes one that learns the number of columns from its first batch. */
  public RegressionEvaluation() {
    this(0);
  }

  /** Makes one for this many columns. */
  public RegressionEvaluation(long columns) {
    declared = columns;
  }

  @Override
  public void eval(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    Caller.run("eval", () -> add(required("eval", labels), required("eval", predictions), mask));
  }

  private void add(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    INDArray truth = Examples.rows(labels, mask);
    INDArray guess = Examples.rows(predictions, mask);
    if (!truth.equalShapes(guess)) {
      throw Examples.mismatch(labels, predictions);
    }
    long expected = columns.isEmpty() ? declared : columns.size();
    if (expected > 0 && expected != truth.size(1)) {
      throw new IllegalArgumentException(
          Caller.name("eval")
              + ": the labels have "
              + truth.size(1)
              + " columns, and this evaluation "
              + expected
              + ".");
    }
    double[] actual = truth.ravel('c').toDoubleVector();
    double[] predicted = guess.ravel('c').toDoubleVector();
    int width = truth.columns();
    for (int i = 0; i < actual.length; i++) {
      if (columns.size() < width) {
        columns.add(new Column());
      }
      count += i % width == 0 ? 1 : 0;
      columns.get(i % width).add(actual[i], predicted[i], count);
    }
  }

  /** Forgets all examples. */
  public void reset() {
    columns.clear();
    count = 0;
  }

  @Override
  public RegressionEvaluation newInstance() {
    return new RegressionEvaluation(declared);
  }

  /** Returns the number of columns so far. */
  public int numColumns() {
    return columns.size();
  }

  /** Returns the mean squared error for one column. */
  public double meanSquaredError(int column) {
    Column c = columns.get(Examples.checked("meanSquaredError", column, columns.size()));
    return c.squared / count;
  }

  /** Returns the mean of {@link #meanSquaredError} over the columns. */
  public double averageMeanSquaredError() {
    return average(this::meanSquaredError);
  }

  /** Returns the mean absolute error for one column. */
  public double meanAbsoluteError(int column) {
    Column c = columns.get(Examples.checked("meanAbsoluteError", column, columns.size()));
    return c.absolute / count;
  }

  /** Returns the mean of {@link #meanAbsoluteError} over the columns. */
  public double averageMeanAbsoluteError() {
    return average(this::meanAbsoluteError);
  }

  /** Returns the root of the mean squared error for one column. */
  public double rootMeanSquaredError(int column) {
    Column c = columns.get(Examples.checked("rootMeanSquaredError", column, columns.size()));
    return Math.sqrt(c.squared / count);
  }

  /** Returns the mean of {@link #rootMeanSquaredError} over the columns. */
  public double averagerootMeanSquaredError() {
    return average(this::rootMeanSquaredError);
  }

  /** Returns the squared error over that of guessing the labels' mean for one column. */
  public double relativeSquaredError(int column) {
    Column c = columns.get(Examples.checked("relativeSquaredError", column, columns.size()));
    return c.squared / c.labelSpread;
  }

  /** Returns the mean of {@link #relativeSquaredError} over the columns. */
  public double averagerelativeSquaredError() {
    return average(this::relativeSquaredError);
  }

  /** Returns the correlation of labels and predictions for one column. */
  public double pearsonCorrelation(int column) {
    Column c = columns.get(Examples.checked("pearsonCorrelation", column, columns.size()));
    return c.jointSpread / Math.sqrt(c.labelSpread * c.predictionSpread);
  }

  /** Returns the mean of {@link #pearsonCorrelation} over the columns. */
  public double averagePearsonCorrelation() {
    return average(this::pearsonCorrelation);
  }

  /** Returns the share of the labels' variance that is explained for one column. */
  public double rSquared(int column) {
    Column c = columns.get(Examples.checked("rSquared", column, columns.size()));
    return 1 - c.squared / c.labelSpread;
  }

  /** Returns the mean of {@link #rSquared} over the columns. */
  public double averageRSquared() {
    return average(this::rSquared);
  }

  private double average(IntToDoubleFunction ofColumn) {
    return IntStream.range(0, columns.size()).mapToDouble(ofColumn).average().orElse(Double.NaN);
  }

  @Override
  public double getValue(IMetric metric) {
    if (!(metric instanceof Metric own)) {
      throw new IllegalArgumentException(
          "getValue: " + metric + " is not a metric of RegressionEvaluation.");
    }
    return switch (own) {
      case MSE -> averageMeanSquaredError();
      case MAE -> averageMeanAbsoluteError();
      case RMSE -> averagerootMeanSquaredError();
      case RSE -> averagerelativeSquaredError();
      case PC -> averagePearsonCorrelation();
      case R2 -> averageRSquared();
    };
  }

  /** Returns {@link #getValue}. */
  public double scoreForMetric(Metric metric) {
    return getValue(required("scoreForMetric", metric));
  }

  @Override
  public String stats() {
    StringBuilder table =
        new StringBuilder(
            "Column         MSE         MAE        RMSE         RSE          PC          R2\n");
    for (int c = 0; c < columns.size(); c++) {
      table.append(
          String.format(
              Locale.ROOT,
              "%6d%12.4g%12.4g%12.4g%12.4g%12.4g%12.4g\n",
              c,
              meanSquaredError(c),
              meanAbsoluteError(c),
              rootMeanSquaredError(c),
              relativeSquaredError(c),
              pearsonCorrelation(c),
              rSquared(c)));
    }
    return table.toString();
  }

  @Override
  public String toString() {
    return stats();
  }
}
