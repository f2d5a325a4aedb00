package io.tadpole.bench;

import static io.tadpole.bench.Catalog.twice;
import static io.tadpole.bench.Peer.LOOPS;
import static io.tadpole.bench.Peer.NUMPY;
import static io.tadpole.bench.Peer.TADPOLE;

import java.util.ArrayList;
import java.util.List;

/** The rows in which Tadpole's code closes nothing, while each peer has its best idiom. */
final class UnclosedRows {
  private UnclosedRows() {}

  static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    rows.add(program("digits training", "digits").within(0.02).javaBound());
    rows.add(
        program("encoder layer", "encoder f32:128x384 heads=12 hidden=1536")
            .within(1e-3)
            .javaBound());
    // A point that lies between two centres may go to either, and later steps magnify that.
    rows.add(
        program("k-means 100000x64", "kmeans f32:100000x64 clusters=16 iterations=10").within(0.1));
    rows.add(program("cosine search 200000x384", "search f32:200000x384 f32:2x384").within(0));
    rows.add(program("Kalman 2000 steps", "kalman f64:2000x3").within(1e-6).javaBound());
    rows.add(single("add 4x4", twice("add", "f32:4x4")).javaBound());
    rows.add(single("tanh 1000x1000", "tanh f32:1000x1000"));
    rows.add(single("mmul 1024x1024", twice("mmul", "f32:1024x1024")));
    for (int length : new int[] {10_000, 1_000_000, 10_000_000}) {
      rows.add(add("add " + length, length));
      rows.add(add("add " + length + ", default heap", length).jvm());
    }
    return rows;
  }

  private static Row program(String name, String spec) {
    return new Row("programs", name, spec + " unclosed")
        .besideAll()
        .against("scopes", TADPOLE, spec, 1)
        .target("scopes", 1 / 1.5)
        .target(NUMPY, 0.9)
        .headline();
  }

  private static Row single(String name, String spec) {
    return new Row("unclosed", name, spec + " unclosed").besideAll().headline();
  }

  private static Row add(String name, int length) {
    return new Row("unclosed", name, twice("add", "f32:" + length) + " unclosed")
        .beside(NUMPY, LOOPS)
        .target(LOOPS, 1 / 1.2);
  }
}
