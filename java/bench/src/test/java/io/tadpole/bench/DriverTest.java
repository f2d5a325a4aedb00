package io.tadpole.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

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

  @Test
  void everyTargetHasItsContestant() {
    assertThat(Catalog.rows()).extracting(Row::id).doesNotHaveDuplicates();
    for (Row row : Catalog.rows()) {
      assertThat(row.entries).extracting(Row.Entry::label).containsAll(row.targets.keySet());
    }
  }

  @Test
  void onlyAFullRunReplacesThePublishedResults() throws IOException {
    assertThat(Options.parse("").isFullRun()).isTrue();
    for (String argument : List.of("mmul", "--quick", "--peers=numpy")) {
      assertThat(Options.parse(argument).isFullRun()).isFalse();
    }
    assertThat(Main.withResults("a\n<!-- results -->\nold\n<!-- end of results -->\nb", "new\n"))
        .isEqualTo("a\n<!-- results -->\nnew\n<!-- end of results -->\nb");
    assertThatThrownBy(() -> Main.withResults("a", "new")).isInstanceOf(IOException.class);
  }
}
