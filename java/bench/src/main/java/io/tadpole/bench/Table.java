package io.tadpole.bench;

import static java.util.stream.Collectors.joining;

import io.tadpole.bench.Catalog.GroupTarget;
import io.tadpole.bench.Outcome.Figure;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** The results in Markdown, padded so that a terminal shows them as columns too. */
final class Table {
  static final List<Peer> MAIN_PEERS = List.of(Peer.ND4J, Peer.NUMPY, Peer.PYTORCH);

  private static final String LINE = "| %-42s | %-17s | %-21s | %-21s | %-21s | %-24s | %s |";
  private static final double MEMORY_ALLOWANCE = 1.1;

  private final List<Integer> threadCounts;
  private final List<Outcome> outcomes = new ArrayList<>();
  private int held;
  private int missed;
  private int unmeasured;

  /** Targets are judged with the first of {@code threadCounts}. */
  Table(List<Integer> threadCounts) {
    this.threadCounts = threadCounts;
  }

  String header() {
    return "Ratios are Tadpole's speed over the other's, so above 1 Tadpole is faster. Threads in"
        + " each cell: "
        + threadCounts.stream().map(String::valueOf).collect(joining(" / "))
        + ".\n\n"
        + String.format(
            Locale.ROOT,
            LINE,
            "Row",
            "Tadpole's time",
            "ND4J",
            "NumPy",
            "PyTorch",
            "Targets",
            "Others")
        + "\n|"
        + "---|".repeat(7);
  }

  /** Records an outcome, and returns its line. */
  String add(Outcome outcome) {
    outcomes.add(outcome);
    List<Object> cells = new ArrayList<>();
    cells.add(outcome.row.id());
    cells.add(time(outcome, threadCounts));
    MAIN_PEERS.forEach(peer -> cells.add(ratios(outcome, peer.label)));
    cells.add(verdict(outcome));
    List<String> others = new ArrayList<>();
    for (String label : outcome.row.rivals()) {
      String ratios = ratios(outcome, label);
      if (MAIN_PEERS.stream().noneMatch(peer -> peer.label.equals(label)) && !ratios.isEmpty()) {
        others.add(label + " " + ratios);
      }
    }
    memory(outcome, outcome.row.resultBytes)
        .ifPresent(multiple -> others.add("peak memory " + rounded(multiple) + " of the result"));
    for (Peer peer : outcome.row.memoryTargets.keySet()) {
      memory(outcome, peer)
          .ifPresent(
              multiple ->
                  others.add("peak memory " + rounded(multiple) + " of " + peer.label + "'s"));
    }
    cells.add(String.join("; ", others));
    return String.format(Locale.ROOT, LINE, cells.toArray());
  }

  static String time(Outcome outcome, List<Integer> threadCounts) {
    if (outcome.skipped || outcome.broken) {
      return outcome.skipped ? "skipped" : "FAILED";
    }
    return threadCounts.stream()
        .flatMap(threads -> outcome.time(threads).stream())
        .map(time -> duration(time.median()))
        .collect(joining(" / "));
  }

  private static OptionalDouble memory(Outcome outcome, Peer peer) {
    return memory(outcome, outcome.peakBytes.getOrDefault(peer.label, 0L));
  }

  /** Returns Tadpole's peak memory as a multiple of {@code bytes}. */
  private static OptionalDouble memory(Outcome outcome, long bytes) {
    Long ours = outcome.peakBytes.get(Peer.TADPOLE.label);
    return bytes > 0 && ours != null
        ? OptionalDouble.of(ours.doubleValue() / (double) bytes)
        : OptionalDouble.empty();
  }

  private String ratios(Outcome outcome, String label) {
    return outcome.problems.containsKey(label)
        ? "see below"
        : eachCount(threads -> outcome.ratio(label, threads).map(Table::withSpread));
  }

  private String eachCount(IntFunction<Optional<String>> cell) {
    return threadCounts.stream()
        .flatMap(threads -> cell.apply(threads).stream())
        .collect(joining(" / "));
  }

  private String verdict(Outcome outcome) {
    List<String> misses = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    int heldBefore = held;
    outcome.row.targets.forEach(
        (label, least) -> {
          Optional<Figure> ratio = outcome.ratio(label, threadCounts.get(0));
          if (ratio.isEmpty()) {
            unknown.add(label);
          } else if (!holds(ratio.get().median() >= least)) {
            misses.add(rounded(least) + "x " + label);
          }
        });
    outcome.row.memoryTargets.forEach(
        (peer, most) -> {
          OptionalDouble multiple = memory(outcome, peer);
          if (multiple.isEmpty()) {
            unknown.add(peer.label + "'s memory");
          } else if (!holds(multiple.getAsDouble() <= most)) {
            misses.add(rounded(most) + "x " + peer.label + "'s memory");
          }
        });
    memory(outcome, outcome.row.resultBytes)
        .ifPresent(
            multiple -> {
              if (!holds(multiple <= MEMORY_ALLOWANCE)) {
                misses.add("memory");
              }
            });
    unmeasured += unknown.size();
    List<String> parts = new ArrayList<>();
    if (!misses.isEmpty()) {
      parts.add("MISS " + String.join(", ", misses));
    } else if (held > heldBefore) {
      parts.add("hold");
    }
    if (!unknown.isEmpty()) {
      parts.add("no " + String.join(", ", unknown));
    }
    return String.join("; ", parts);
  }

  private boolean holds(boolean holds) {
    held += holds ? 1 : 0;
    missed += holds ? 0 : 1;
    return holds;
  }

  /**
   * Returns the targets of whole groups, the count of targets, and every failure or disagreement.
   */
  String footer() {
    StringBuilder text = new StringBuilder("\n");
    for (GroupTarget target : Catalog.GROUP_TARGETS) {
      long rows = Catalog.rows().stream().filter(row -> row.group.equals(target.group())).count();
      double[] ratios = ratiosOf(target.group(), target.peer());
      if (ratios.length > 0) {
        double mean = geometricMean(ratios);
        String verdict =
            ratios.length < rows ? "not judged" : holds(mean >= target.ratio()) ? "holds" : "MISS";
        text.append(
            String.format(
                Locale.ROOT,
                "- %s, geometric mean of %d of %d rows: %sx %s (target %s: %s).\n",
                target.group(),
                ratios.length,
                rows,
                rounded(mean),
                target.peer().label,
                rounded(target.ratio()),
                verdict));
      }
    }
    text.append("- " + tally() + "\n");
    for (Outcome outcome : outcomes) {
      outcome.problems.forEach(
          (label, problem) ->
              text.append("- " + outcome.row.id() + ", " + label + ": " + problem + "\n"));
    }
    return text.toString();
  }

  String tally() {
    return "Targets: " + held + " hold, " + missed + " missed, " + unmeasured + " not measured.";
  }

  List<String> groups() {
    return outcomes.stream().map(outcome -> outcome.row.group).distinct().toList();
  }

  double[] ratiosOf(String group, Peer peer) {
    return outcomes.stream()
        .filter(outcome -> outcome.row.group.equals(group))
        .flatMap(outcome -> outcome.ratio(peer.label, threadCounts.get(0)).stream())
        .mapToDouble(Figure::median)
        .toArray();
  }

  static double geometricMean(double[] values) {
    return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
  }

  private static String withSpread(Figure figure) {
    return rounded(figure.median())
        + (figure.rounds() > 1 ? " ±" + Math.round(100 * figure.spread()) + "%" : "");
  }

  private static String duration(double nanos) {
    List<String> units = List.of("ns", "µs", "ms", "s");
    int unit = (int) Math.max(0, Math.min(3, Math.log10(nanos) / 3));
    return rounded(nanos / Math.pow(1000, unit)) + " " + units.get(unit);
  }

  /** Returns three significant digits, or two below 1. */
  static String rounded(double value) {
    return new BigDecimal(value, new MathContext(value < 1 ? 2 : 3))
        .stripTrailingZeros()
        .toPlainString();
  }
}
