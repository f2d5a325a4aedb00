package io.tadpole.bench;

import static io.tadpole.bench.Catalog.twice;
import static io.tadpole.bench.Peer.ND4J;
import static io.tadpole.bench.Peer.NUMPY;
import static io.tadpole.bench.Peer.PYTORCH;
import static io.tadpole.bench.Peer.TADPOLE;

import java.util.ArrayList;
import java.util.List;

/** The rows that look for sudden losses: odd layouts, narrow types, thresholds and contention. */
final class CliffRows {
  private static final String GROUP = "cliffs";

  private final List<Row> rows = new ArrayList<>();

  private CliffRows() {}

  static List<Row> rows() {
    CliffRows all = new CliffRows();
    all.layouts();
    all.types();
    all.thresholds();
    all.contention();
    return all.rows;
  }

  private Row row(String name, String spec) {
    Row row = new Row(GROUP, name, spec);
    rows.add(row);
    return row;
  }

  /** Adds a row that must keep up with the better of NumPy and PyTorch. */
  private Row level(String name, String spec) {
    return row(name, spec).besideAll().target(NUMPY, 0.95).target(PYTORCH, 0.95);
  }

  private void layouts() {
    row("add a row vector to 300000x3", "addRow f32:300000x3 f32:3").besideAll();
    row("sum(1) 300000x3", "sum f32:300000x3 axis=1").besideAll();
    row("sum(0) 300000x3", "sum f32:300000x3 axis=0").besideAll().within(1e-3);
    row("softmax 100000x10", "softmax f32:100000x10").besideAll();
    level("add c and f 1000x1000", "add f32:1000x1000 f32:1000x1000:f");
    level("add stepped 1000x1000", twice("add", "f32:1000x1000:s"));
    row("exp stepped 1000x1000", "exp f32:1000x1000:s").besideAll();
    level("mmul stepped 512", twice("mmul", "f32:512x512:s"));
  }

  private void types() {
    for (String type : List.of("i8", "i32", "f16")) {
      level("add 1e6 " + type, twice("add", type + ":1000000")).within(1e-3);
    }
    row("sum(1) 1000x1000 i64", "sum i64:1000x1000 axis=1").besideAll().within(0);
    row("exp 1e6 f16", "exp f16:1000000").besideAll().within(1e-3);
    level("cast 1e6 i8 to f32", "toFloat i8:1000000").within(0);
  }

  /** Sizes on each side of where arrays leave the Java heap, and of where threads start. */
  private void thresholds() {
    for (int length : new int[] {1024, 1025}) {
      level("add " + length, twice("add", "f32:" + length)).javaBound();
    }
    for (int length : new int[] {250_000, 270_000}) {
      level("add " + length, twice("add", "f32:" + length));
    }
    for (int length : new int[] {20_000, 70_000}) {
      row("tanh " + length, "tanh f32:" + length).besideAll();
    }
  }

  private void contention() {
    for (String spec :
        List.of(
            twice("add", "f32:4x4"), twice("add", "f32:100000"), twice("mmul", "f32:256x256"))) {
      row("8 Java threads, " + spec.replaceFirst(" \\S+ f32:", " "), spec + " callers=8")
          .beside(ND4J)
          .against("1 caller", TADPOLE, spec, 8)
          .javaBound();
    }
    String garbage = twice("add", "f32:1000000") + " repeat=20";
    row(
            "20 adds of 1e6, unclosed, beside 1e7 live objects",
            garbage + " unclosed liveObjects=10000000")
        .beside(ND4J)
        .idiom(ND4J, "scoped")
        .against("closed", TADPOLE, garbage, 1);
  }
}
