package io.tadpole.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The recorded rounds of each row, from which the docs are written. A line of the file has a kind,
 * a row or a subject, and its values, with tabs between them.
 */
final class Results {
  static final String HARDWARE = "Hardware";

  /** The hardware and each peer's version. */
  final Map<String, String> facts = new LinkedHashMap<>();

  private final List<Row> rows;
  private final Map<String, Outcome> outcomes = new HashMap<>();

  private Results(List<Row> rows) {
    this.rows = rows;
  }

  /** Reads what was recorded for these rows, if anything was. */
  static Results read(Path file, List<Row> rows) throws IOException {
    Results results = new Results(rows);
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      String[] cells = line.split("\t", -1);
      if (cells[0].equals("fact")) {
        results.facts.put(cells[1], cells[2]);
        continue;
      }
      rows.stream()
          .filter(row -> row.id().equals(cells[1]))
          .forEach(
              row ->
                  read(cells, results.outcomes.computeIfAbsent(row.id(), id -> new Outcome(row))));
    }
    return results;
  }

  private static void read(String[] cells, Outcome outcome) {
    switch (cells[0]) {
      case "quick" -> outcome.quick = true;
      case "skipped" -> outcome.skipped = true;
      case "broken" -> outcome.broken = true;
      case "problem" -> outcome.problems.put(cells[2], cells[3]);
      case "peak" -> outcome.peakBytes.put(cells[2], Long.valueOf(cells[3]));
      case "nanos" ->
          Arrays.stream(cells[4].split(" ", -1))
              .map(Double::valueOf)
              .forEach(outcome.rounds(cells[2], Integer.parseInt(cells[3]))::add);
      default -> throw new IllegalArgumentException("there is no kind of result " + cells[0]);
    }
  }

  void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>();
    facts.forEach((subject, fact) -> lines.add(line("fact", subject, fact)));
    for (Outcome outcome : outcomes()) {
      String id = outcome.row.id();
      if (outcome.quick) {
        lines.add(line("quick", id));
      }
      if (outcome.skipped || outcome.broken) {
        lines.add(line(outcome.skipped ? "skipped" : "broken", id));
      }
      outcome.problems.forEach((label, problem) -> lines.add(line("problem", id, label, problem)));
      outcome.peakBytes.forEach((label, bytes) -> lines.add(line("peak", id, label, bytes)));
      outcome.nanos.forEach(
          (series, rounds) -> {
            if (!rounds.isEmpty()) {
              String times =
                  rounds.stream()
                      .map(nanos -> String.format(Locale.ROOT, "%.1f", nanos))
                      .collect(joining(" "));
              lines.add(line("nanos", id, series.label(), series.threads(), times));
            }
          });
    }
    Path draft = Files.write(file.resolveSibling(file.getFileName() + ".new"), lines);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static String line(Object... cells) {
    return Arrays.stream(cells)
        .map(cell -> cell.toString().replace('\t', ' '))
        .collect(joining("\t"));
  }

  /** Notes a fact. Results from other hardware are forgotten, so that no page mixes machines. */
  void note(String subject, String fact) {
    if (subject.equals(HARDWARE) && !fact.equals(facts.get(HARDWARE))) {
      facts.clear();
      outcomes.clear();
    }
    facts.put(subject, fact);
  }

  /** Replaces a row's result. A skipped row replaces nothing. */
  void put(Outcome outcome) {
    outcomes.merge(outcome.row.id(), outcome, (old, next) -> next.skipped ? old : next);
  }

  /** Returns the outcomes in the order of the rows. */
  List<Outcome> outcomes() {
    return rows.stream().map(row -> outcomes.get(row.id())).filter(Objects::nonNull).toList();
  }

  /** Returns the ids of the rows that have no result. */
  List<String> missing() {
    return rows.stream().map(Row::id).filter(id -> !outcomes.containsKey(id)).toList();
  }

  /** Returns the thread counts that were measured, the largest first. */
  List<Integer> threadCounts() {
    List<Integer> counts =
        outcomes.values().stream()
            .flatMap(outcome -> outcome.nanos.entrySet().stream())
            .filter(series -> !series.getValue().isEmpty())
            .map(series -> series.getKey().threads())
            .distinct()
            .sorted(Comparator.reverseOrder())
            .toList();
    return counts.isEmpty() ? List.of(1) : counts;
  }
}
