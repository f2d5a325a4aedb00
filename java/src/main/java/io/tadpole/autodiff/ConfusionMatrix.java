package io.tadpole.autodiff;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How often each class was taken for each other. */
public final class ConfusionMatrix<T> {
  /** Only the pairs that occur, as a language model has tens of thousands of classes. */
  private final Map<List<T>, Integer> counts = new HashMap<>();

  private final Map<T, Integer> actualTotals = new HashMap<>();
  private final Map<T, Integer> predictedTotals = new HashMap<>();

  ConfusionMatrix() {}

  void add(T actual, T predicted) {
    counts.merge(List.of(actual, predicted), 1, Math::addExact);
    actualTotals.merge(actual, 1, Math::addExact);
    predictedTotals.merge(predicted, 1, Math::addExact);
  }

  void addAll(ConfusionMatrix<T> other) {
    other.counts.forEach((pair, count) -> counts.merge(pair, count, Math::addExact));
    other.actualTotals.forEach((label, count) -> actualTotals.merge(label, count, Math::addExact));
    other.predictedTotals.forEach(
        (label, count) -> predictedTotals.merge(label, count, Math::addExact));
  }

  /** Returns how many examples of {@code actual} were taken for {@code predicted}. */
  public int getCount(T actual, T predicted) {
    return counts.getOrDefault(Arrays.asList(actual, predicted), 0);
  }

  /** Returns how many examples are of a class. */
  public int getActualTotal(T actual) {
    return actualTotals.getOrDefault(actual, 0);
  }

  /** Returns how many examples were taken for a class. */
  public int getPredictedTotal(T predicted) {
    return predictedTotals.getOrDefault(predicted, 0);
  }
}
