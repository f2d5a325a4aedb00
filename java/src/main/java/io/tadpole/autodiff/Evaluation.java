package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.Caller;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Accuracy, precision, recall and a confusion matrix. A prediction is its largest column, or with
 * one column whether that is above 0.5. Labels are alike, or have no axis of columns and hold each
 * class's number.
 *
 * <p>As in ND4J, an overall figure is that of class 1 if there are two classes, and otherwise the
 * mean over the classes for which it is defined. What is undefined is 0.
 */
public final class Evaluation implements IEvaluation<Evaluation> {
  /** The numbers that {@link #getValue} gives. */
  public enum Metric implements IMetric {
    /** {@link Evaluation#accuracy()}. */
    ACCURACY,
    /** {@link Evaluation#precision()}. */
    PRECISION,
    /** {@link Evaluation#recall()}. */
    RECALL,
    /** {@link Evaluation#f1()}. */
    F1;

    @Override
    public Class<Evaluation> getEvaluationClass() {
      return Evaluation.class;
    }
  }

  private static final int MOST_CLASSES_SHOWN = 20;

  private final List<String> names;
  private final int declared;
  private ConfusionMatrix<Integer> confusion = new ConfusionMatrix<>();
  private int classes;
  private int examples;

  /** Makes one that learns the number of classes from its first batch. */
  public Evaluation() {
    this(0, List.of());
  }

  /** Makes one for this many classes. */
  public Evaluation(int classes) {
    this(classes == 1 ? 2 : classes, List.of());
  }

  /** Makes one for classes of these names. */
  public Evaluation(List<String> names) {
    this(required("Evaluation", names).size(), names.stream().map(String::valueOf).toList());
  }

  private Evaluation(int classes, List<String> names) {
    if (classes < 0 || classes > 1 << 24) {
      throw new IllegalArgumentException("Evaluation: there cannot be " + classes + " classes.");
    }
    this.names = names;
    this.classes = classes;
    declared = classes;
  }

  @Override
  public void eval(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    Caller.run("eval", () -> add(required("eval", labels), required("eval", predictions), mask));
  }

  private void add(INDArray labels, INDArray predictions, @Nullable INDArray mask) {
    INDArray scores = Examples.rows(predictions, mask);
    int count = Math.max(2, scores.columns());
    boolean numbered = !labels.equalShapes(predictions);
    if (numbered && labels.length() * scores.columns() != predictions.length()) {
      throw Examples.mismatch(labels, predictions);
    }
    if (classes != 0 && classes != count) {
      throw new IllegalArgumentException(
          Caller.name("eval")
              + ": the predictions are of "
              + count
              + " classes, and this evaluation is of "
              + classes
              + ".");
    }
    INDArray truth = Examples.rows(numbered ? labels.ravel('c') : labels, mask);
    if (scores.isEmpty()) {
      return;
    }
    if (scores.isNaN().any() || truth.isNaN().any()) {
      throw new IllegalArgumentException(
          Caller.name("eval") + ": the predictions or the labels hold NaN.");
    }
    int[] predicted = chosen(scores);
    int[] actual = numbered ? truth.toIntVector() : chosen(truth);
    Arrays.stream(actual).forEach(label -> Examples.checked(Caller.name("eval"), label, count));
    classes = count;
    for (int i = 0; i < actual.length; i++) {
      confusion.add(actual[i], predicted[i]);
    }
    examples += actual.length;
  }

  private static int[] chosen(INDArray rows) {
    return (rows.columns() == 1 ? rows.gt(0.5) : rows.argMax(1)).castTo(DataType.INT).toIntVector();
  }

  /** Forgets all examples. */
  public void reset() {
    confusion = new ConfusionMatrix<>();
    classes = declared;
    examples = 0;
  }

  @Override
  public Evaluation newInstance() {
    return new Evaluation(declared, names);
  }

  /** Returns the counts themselves, which later batches add to. */
  public ConfusionMatrix<Integer> getConfusionMatrix() {
    return confusion;
  }

  /** Returns the number of examples so far. */
  public int getNumRowCounter() {
    return examples;
  }

  /** Returns the share of examples that were classed rightly. */
  public double accuracy() {
    return share(IntStream.range(0, classes).map(c -> confusion.getCount(c, c)).sum(), examples);
  }

  /** Returns the share of those taken for a class that are of it. */
  public double precision(int label) {
    return share(right("precision", label), confusion.getPredictedTotal(label));
  }

  /** Returns the overall precision. */
  public double precision() {
    return overall(c -> confusion.getPredictedTotal(c) > 0 ? precision(c) : Double.NaN);
  }

  /** Returns the share of a class that was taken for it. */
  public double recall(int label) {
    return share(right("recall", label), confusion.getActualTotal(label));
  }

  /** Returns the overall recall. */
  public double recall() {
    return overall(c -> confusion.getActualTotal(c) > 0 ? recall(c) : Double.NaN);
  }

  /** Returns the harmonic mean of a class's precision and recall. */
  public double f1(int label) {
    return share(
        2.0 * right("f1", label),
        (double) confusion.getActualTotal(label) + confusion.getPredictedTotal(label));
  }

  /** Returns the overall F1. */
  public double f1() {
    return overall(
        c ->
            confusion.getActualTotal(c) > 0 && confusion.getPredictedTotal(c) > 0
                ? f1(c)
                : Double.NaN);
  }

  /** Adds one example. The number of classes must be known. */
  public void eval(int predicted, int actual) {
    confusion.add(
        Examples.checked("eval", actual, classes), Examples.checked("eval", predicted, classes));
    examples++;
  }

  /** Adds the examples of another evaluation of as many classes. */
  public void merge(Evaluation other) {
    if (classes != 0 && required("merge", other).classes != 0 && other.classes != classes) {
      throw new IllegalArgumentException(
          "merge: the evaluations are of " + classes + " and of " + other.classes + " classes.");
    }
    confusion.addAll(required("merge", other).confusion);
    classes = Math.max(classes, other.classes);
    examples += other.examples;
  }

  /** Returns the names of the classes, or their numbers if they have none. */
  public List<String> getLabelsList() {
    return names.isEmpty()
        ? IntStream.range(0, classes).mapToObj(Integer::toString).toList()
        : names;
  }

  /** Returns how many examples are of a class. */
  public int classCount(Integer label) {
    return confusion.getActualTotal(label);
  }

  /** Returns a new map from each class to the number of its examples that were taken for it. */
  public Map<Integer, Integer> truePositives() {
    return byClass(c -> confusion.getCount(c, c));
  }

  /** Returns a new map from each class to the number of other examples that were taken for it. */
  public Map<Integer, Integer> falsePositives() {
    return byClass(c -> confusion.getPredictedTotal(c) - confusion.getCount(c, c));
  }

  /**
   * Returns a new map from each class to the number of its examples that were taken for another.
   */
  public Map<Integer, Integer> falseNegatives() {
    return byClass(c -> confusion.getActualTotal(c) - confusion.getCount(c, c));
  }

  /**
   * Returns a new map from each class to the number of other examples that were not taken for it.
   */
  public Map<Integer, Integer> trueNegatives() {
    return byClass(
        c ->
            examples
                - confusion.getActualTotal(c)
                - confusion.getPredictedTotal(c)
                + confusion.getCount(c, c));
  }

  private Map<Integer, Integer> byClass(IntUnaryOperator count) {
    Map<Integer, Integer> counts = new TreeMap<>();
    IntStream.range(0, classes).forEach(c -> counts.put(c, count.applyAsInt(c)));
    return counts;
  }

  /** Returns the share of the other examples that were taken for a class. */
  public double falsePositiveRate(int label) {
    return share(
        confusion.getPredictedTotal(label) - right("falsePositiveRate", label),
        examples - confusion.getActualTotal(label));
  }

  /** Returns the share of a class that was taken for another. */
  public double falseNegativeRate(int label) {
    return share(
        confusion.getActualTotal(label) - right("falseNegativeRate", label),
        confusion.getActualTotal(label));
  }

  /** Returns the overall {@link #falsePositiveRate(int)}. */
  public double falsePositiveRate() {
    return overall(this::falsePositiveRate);
  }

  /** Returns the overall {@link #falseNegativeRate(int)}. */
  public double falseNegativeRate() {
    return overall(this::falseNegativeRate);
  }

  /**
   * Returns the harmonic mean of a class's precision and recall, in which recall counts {@code
   * beta} squared times.
   */
  public double fBeta(double beta, int label) {
    return share(
        (1 + beta * beta) * right("fBeta", label),
        beta * beta * confusion.getActualTotal(label) + confusion.getPredictedTotal(label));
  }

  /** Returns the geometric mean of a class's precision and recall. */
  public double gMeasure(int label) {
    return share(
        right("gMeasure", label),
        Math.sqrt((double) confusion.getActualTotal(label) * confusion.getPredictedTotal(label)));
  }

  /** Returns the correlation between being of a class and being taken for it. */
  public double matthewsCorrelation(int label) {
    double actual = confusion.getActualTotal(label);
    double predicted = confusion.getPredictedTotal(label);
    return share(
        (double) examples * right("matthewsCorrelation", label) - actual * predicted,
        Math.sqrt(actual * predicted * (examples - actual) * (examples - predicted)));
  }

  /** Returns {@link #getValue}. */
  public double scoreForMetric(Metric metric) {
    return getValue(required("scoreForMetric", metric));
  }

  /** Returns {@link #confusionMatrix}. */
  public String confusionToString() {
    return confusionMatrix();
  }

  /** Returns {@link #stats()}, which has no warnings to leave out. */
  public String stats(boolean suppressWarnings) {
    return stats();
  }

  /** Returns {@link #stats()}, with the confusion matrix only if {@code withConfusion} is set. */
  public String stats(boolean suppressWarnings, boolean withConfusion) {
    return withConfusion ? stats() : stats().substring(0, stats().indexOf('\n') + 1);
  }

  private int right(String op, int label) {
    return confusion.getCount(Examples.checked(op, label, classes), label);
  }

  private static double share(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }

  private double overall(IntToDoubleFunction ofClass) {
    return IntStream.range(classes == 2 ? 1 : 0, classes)
        .mapToDouble(ofClass)
        .filter(value -> !Double.isNaN(value))
        .average()
        .orElse(0);
  }

  @Override
  public double getValue(IMetric metric) {
    if (!(metric instanceof Metric own)) {
      throw new IllegalArgumentException("getValue: " + metric + " is not a metric of Evaluation.");
    }
    return switch (own) {
      case ACCURACY -> accuracy();
      case PRECISION -> precision();
      case RECALL -> recall();
      case F1 -> f1();
    };
  }

  /** Returns the counts as a table with a row for each actual class, for up to 20 classes. */
  public String confusionMatrix() {
    if (classes > MOST_CLASSES_SHOWN) {
      return "The confusion matrix of " + classes + " classes is in getConfusionMatrix().\n";
    }
    String cell = "%" + (2 + Math.max(2, Integer.toString(examples).length())) + "d";
    StringBuilder table = new StringBuilder();
    IntStream.range(0, classes).forEach(c -> table.append(String.format(Locale.ROOT, cell, c)));
    table.append(" <- predicted\n");
    for (int actual = 0; actual < classes; actual++) {
      for (int predicted = 0; predicted < classes; predicted++) {
        table.append(String.format(Locale.ROOT, cell, confusion.getCount(actual, predicted)));
      }
      table
          .append(" | ")
          .append(actual)
          .append(names.isEmpty() ? "" : " = " + names.get(actual))
          .append('\n');
    }
    return table.toString();
  }

  @Override
  public String stats() {
    return String.format(
        Locale.ROOT,
        "%d examples: accuracy %.4f, precision %.4f, recall %.4f, F1 %.4f\n%s",
        examples,
        accuracy(),
        precision(),
        recall(),
        f1(),
        confusionMatrix());
  }

  @Override
  public String toString() {
    return stats();
  }
}
