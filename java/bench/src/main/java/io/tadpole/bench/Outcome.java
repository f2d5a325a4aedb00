package io.tadpole.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What was measured for a row. */
final class Outcome {
  /**
   * The median of some rounds, and half the distance between their quartiles as a fraction of it.
   */
  record Figure(double median, double spread, int rounds) {
    static Optional<Figure> of(List<Double> values) {
      return of(values.stream().mapToDouble(value -> value).toArray());
    }

    static Optional<Figure> of(double[] values) {
      double[] sorted = Arrays.stream(values).sorted().toArray();
      int count = sorted.length;
      if (count == 0) {
        return Optional.empty();
      }
      double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
      return Optional.of(
          new Figure(
              median, (sorted[count - 1 - count / 4] - sorted[count / 4]) / 2 / median, count));
    }
  }

  record Series(String label, int threads) {}

  final Row row;

  /** Why an entry has no figure, by its label. */
  final Map<String, String> problems = new LinkedHashMap<>();

  /** How far the first call raised resident memory, by label, where that could be measured. */
  final Map<String, Long> peakBytes = new LinkedHashMap<>();

  /** Whether something that Tadpole's part needs, such as a model, is not on this machine. */
  boolean skipped;

  /** Whether it was measured at {@link Match.Pace#QUICK}. */
  boolean quick;

  /** Whether Tadpole failed, or agreed with none of the peers that ran. */
  boolean broken;

  final Map<Series, List<Double>> nanos = new LinkedHashMap<>();

  Outcome(Row row) {
    this.row = row;
  }

  /** Returns the nanoseconds of a call in each round so far, to read or to add to. */
  List<Double> rounds(String label, int threads) {
    return nanos.computeIfAbsent(new Series(label, threads), series -> new ArrayList<>());
  }

  /** Returns the widest spread of any ratio. */
  double spread(int threads) {
    return row.rivals().stream()
        .flatMap(label -> ratio(label, threads).stream())
        .mapToDouble(Figure::spread)
        .max()
        .orElse(0);
  }

  Optional<Figure> time(int threads) {
    return Figure.of(rounds(Peer.TADPOLE.label, threads));
  }

  /** Returns Tadpole's speed as a multiple of an entry's, round by round. */
  Optional<Figure> ratio(String label, int threads) {
    List<Double> ours = rounds(Peer.TADPOLE.label, threads);
    List<Double> theirs = rounds(label, threads);
    int count = broken || problems.containsKey(label) ? 0 : Math.min(ours.size(), theirs.size());
    return Figure.of(
        IntStream.range(0, count)
            .mapToDouble(round -> theirs.get(round) / ours.get(round))
            .toArray());
  }
}
