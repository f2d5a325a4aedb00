package io.tadpole.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes the recorded results to the docs: a short table, the full page and the chart. */
final class Pages {
  private static final String START = "<!-- results -->\n";
  private static final String END = "<!-- end of results -->";
  private static final List<Peer> COLUMNS = List.of(Peer.ND4J, Peer.NUMPY, Peer.PYTORCH, Peer.ONNX);

  private Pages() {}

  static void write(Path docs, Results results) throws IOException {
    Table table = new Table(results.threadCounts());
    String lines = results.outcomes().stream().map(table::add).collect(joining("\n"));
    String footer = table.footer();
    Path guide = docs.resolve("performance.md");
    Files.writeString(guide, withResults(Files.readString(guide), summary(results, table)));
    Files.writeString(docs.resolve("performance.svg"), Chart.draw(table));
    StringBuilder page =
        new StringBuilder(
            """
            # Benchmark results

            `./dev bench` writes this page. [Performance](performance.md) has the summary and the method.

            ![Speed by group of rows](performance.svg)

            """);
    results.facts.forEach((subject, fact) -> page.append("- " + subject + ": " + fact + "\n"));
    page.append("\n" + pace(results) + "\n\n" + table.header() + "\n" + lines + "\n" + footer);
    if (!results.missing().isEmpty()) {
      page.append("- Not run: " + String.join("; ", results.missing()) + ".\n");
    }
    Files.writeString(docs.resolve("benchmark.md"), page.toString().replaceAll(" +", " "));
  }

  private static String pace(Results results) {
    List<String> full =
        results.outcomes().stream().filter(row -> !row.quick).map(row -> row.row.id()).toList();
    String thorough = rounds(Match.Pace.FULL) + ", on all cores and on one thread";
    if (full.size() == results.outcomes().size()) {
      return "The rows ran for " + thorough + ".";
    }
    return "The rows ran with `--quick`: "
        + rounds(Match.Pace.QUICK)
        + ", on all cores only."
        + (full.isEmpty()
            ? ""
            : " These ran for " + thorough + ": " + String.join("; ", full) + ".");
  }

  private static String rounds(Match.Pace pace) {
    return "up to " + pace.rounds() + " rounds of at least " + pace.millis() + " ms";
  }

  private static String summary(Results results, Table table) {
    int threads = results.threadCounts().get(0);
    StringBuilder text =
        new StringBuilder(
            "Measured on "
                + results.facts.get(Results.HARDWARE)
                + ".\n\n| Work | Tadpole's time |"
                + COLUMNS.stream().map(peer -> " " + peer.label + " |").collect(joining())
                + "\n|"
                + "---|".repeat(2 + COLUMNS.size())
                + "\n");
    for (Outcome outcome : results.outcomes()) {
      if (outcome.row.headline) {
        Stream<String> ratios =
            COLUMNS.stream()
                .map(peer -> outcome.ratio(peer.label, threads))
                .map(ratio -> ratio.map(found -> Table.rounded(found.median()) + "x").orElse(""));
        Stream<String> name = Stream.of(outcome.row.name, Table.time(outcome, List.of(threads)));
        text.append(Stream.concat(name, ratios).collect(joining(" | ", "| ", " |\n")));
      }
    }
    text.append("| The programs' geometric mean | |");
    for (Peer peer : COLUMNS) {
      double[] ratios = table.ratiosOf("programs", peer);
      text.append(
          ratios.length == 0 ? " |" : " " + Table.rounded(Table.geometricMean(ratios)) + "x |");
    }
    return text + "\n\n" + table.tally() + "\n";
  }

  static String withResults(String page, String results) throws IOException {
    int start = page.indexOf(START);
    int end = page.indexOf(END);
    if (start < 0 || end < start) {
      throw new IOException(
          "docs/performance.md has lost the lines " + START.strip() + " and " + END + ".");
    }
    return page.substring(0, start + START.length()) + results + page.substring(end);
  }
}
