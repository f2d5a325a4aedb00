package io.tadpole.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest {
  @Test
  void resultsThatDifferAreCaught() {
    double[] ours = {2, 1, 3};
    assertThat(Match.difference(ours, new double[] {2, 1, 3.0001}, 1e-4)).isEmpty();
    for (double[] theirs :
        new double[][] {
          {2, 1, 3.01}, {1, 1}, {2, Double.NaN, 3}, {2, 1, Double.POSITIVE_INFINITY}
        }) {
      assertThat(Match.difference(ours, theirs, 1e-4)).isPresent();
    }
  }

  @Test
  void aTargetIsJudgedByTheMedianOfTheRoundsRatios() {
    Outcome outcome =
        new Outcome(
            new Row("g", "n", "")
                .beside(Peer.ND4J, Peer.NUMPY)
                .target(Peer.NUMPY, 2.5)
                .target(Peer.PYTORCH, 1));
    outcome.rounds("Tadpole", 2).addAll(List.of(1000.0, 2000.0, 4000.0));
    outcome.rounds("ND4J", 2).addAll(List.of(950.0));
    outcome.rounds("NumPy", 2).addAll(List.of(3000.0, 4000.0, 4000.0));
    Table table = new Table(List.of(2));
    assertThat(table.add(outcome))
        .containsSubsequence("2 µs", "0.95", "2 ±50%", "MISS 2.5x NumPy; no PyTorch");
    assertThat(table.footer()).contains("1 hold, 1 missed, 1 not measured");
    assertThat(Chart.draw(table)).contains(">g<", ">0.95<");
  }

  private static Outcome timed(Row row, double ours, double numpy) {
    Outcome outcome = new Outcome(row);
    outcome.rounds("Tadpole", 2).add(ours);
    outcome.rounds("NumPy", 2).add(numpy);
    return outcome;
  }

  @Test
  void peakMemoryIsHeldAgainstAPeer() {
    Row row = new Row("g", "n", "").beside(Peer.NUMPY).memoryWithin(Peer.NUMPY, 1);
    Outcome outcome = timed(row, 1, 1);
    outcome.peakBytes.put("Tadpole", 300L);
    assertThat(new Table(List.of(2)).add(outcome)).contains("no NumPy's memory");
    outcome.peakBytes.put("NumPy", 200L);
    assertThat(new Table(List.of(2)).add(outcome))
        .contains("MISS 1x NumPy's memory", "peak memory 1.5 of NumPy's");
  }

  @Test
  void aLaterRunReplacesOnlyItsOwnRows(@TempDir Path docs) throws IOException {
    Row kept = new Row("g", "kept", "").beside(Peer.NUMPY).headline();
    Row redone = new Row("g", "redone", "").beside(Peer.NUMPY);
    List<Row> rows = List.of(kept, redone, new Row("g", "never", ""));
    Path file = docs.resolve("results.tsv");
    Results first = Results.read(file, rows);
    first.note(Results.HARDWARE, "this machine");
    first.put(timed(kept, 1000, 3000));
    first.put(timed(redone, 2000, 2000));
    first.write(file);

    Results second = Results.read(file, rows);
    second.note(Results.HARDWARE, "this machine");
    second.put(timed(redone, 500, 2000));
    Outcome skipped = new Outcome(kept);
    skipped.skipped = true;
    second.put(skipped);
    Files.writeString(docs.resolve("performance.md"), "<!-- results -->\n<!-- end of results -->");
    Pages.write(docs, second);
    assertThat(Files.readString(docs.resolve("benchmark.md")))
        .contains("g/kept | 1 µs | | 3 |", "g/redone | 500 ns | | 4 |", "Not run: g/never");
    assertThat(Files.readString(docs.resolve("performance.md")))
        .contains("| kept | 1 µs |  | 3x |")
        .doesNotContain("redone");

    second.note(Results.HARDWARE, "another machine");
    assertThat(second.outcomes()).isEmpty();
  }

  @Test
  void everyTargetHasItsContestant() {
    assertThat(Catalog.rows()).extracting(Row::id).doesNotHaveDuplicates();
    for (Row row : Catalog.rows()) {
      assertThat(row.entries).extracting(Row.Entry::label).containsAll(row.targets.keySet());
    }
  }

  @Test
  void onlyAFullRunRecordsUnasked() throws IOException {
    assertThat(Options.parse("").record()).isTrue();
    for (String argument : List.of("mmul", "--quick", "--peers=numpy")) {
      assertThat(Options.parse(argument).record()).isFalse();
      assertThat(Options.parse(argument, "--record").record()).isTrue();
    }
    assertThat(Pages.withResults("a\n<!-- results -->\nold\n<!-- end of results -->\nb", "new\n"))
        .isEqualTo("a\n<!-- results -->\nnew\n<!-- end of results -->\nb");
    assertThatThrownBy(() -> Pages.withResults("a", "new")).isInstanceOf(IOException.class);
  }
}
