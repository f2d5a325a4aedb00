package io.tadpole.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The driver of {@code ./dev bench}. It exits with 1 if Tadpole failed or gave a result that no
 * peer gave; a missed target is only reported.
 */
public final class Main {
  private final Options options;
  private final Map<Peer, Worker> workers = new EnumMap<>(Peer.class);
  private final StringBuilder report = new StringBuilder();
  private final PrintStream out = new PrintStream(System.out, true, UTF_8);

  private Main(Options options) {
    this.options = options;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Options options;
    List<Row> rows;
    try {
      options = Options.parse(args);
      rows = options.rows();
    } catch (IllegalArgumentException refusal) {
      System.err.println("bench: " + refusal.getMessage() + "\n" + Options.USAGE);
      System.exit(2);
      return;
    }
    if (options.list()) {
      rows.forEach(row -> System.out.println(row.id()));
    } else if (!new Main(options)
        .run(Path.of(System.getProperty("tadpole.root", "")).toAbsolutePath(), rows)) {
      System.exit(1);
    }
  }

  private boolean run(Path root, List<Row> rows) throws IOException, InterruptedException {
    Launcher launcher = new Launcher(root);
    Table table = new Table(options.threadCounts());
    Path recorded = root.resolve("java/bench/results.tsv");
    Results results = Results.read(recorded, Catalog.rows());
    boolean sound = true;
    try {
      note(results, Results.HARDWARE, hardware());
      for (Peer peer : options.peers()) {
        if (rows.stream().anyMatch(row -> row.has(peer))) {
          start(launcher, peer, results);
        }
      }
      if (!workers.containsKey(Peer.TADPOLE)) {
        return false;
      }
      print("\n" + table.header());
      for (Row row : rows) {
        Outcome outcome = play(launcher, row);
        sound &= !outcome.broken;
        print(table.add(outcome));
        // Row by row, so that a run that is stopped keeps what it has measured.
        if (options.record()) {
          results.put(outcome);
          results.write(recorded);
          Pages.write(root.resolve("docs"), results);
        }
      }
      print(table.footer());
    } finally {
      workers.values().forEach(Worker::close);
      launcher.deleteDataFiles();
    }
    Files.writeString(launcher.scratch().resolve("results.md"), report);
    Files.writeString(launcher.scratch().resolve("results.svg"), Chart.draw(table));
    return sound;
  }

  private Outcome play(Launcher launcher, Row row) throws IOException, InterruptedException {
    Map<Peer, Worker> playing = new EnumMap<>(workers);
    List<Worker> started = new ArrayList<>();
    try {
      for (Peer peer : workers.keySet()) {
        if (row.has(peer) && row.needsNewProcess(peer)) {
          Worker worker = launcher.worker(peer, row.jvmFlags);
          started.add(worker);
          playing.put(peer, worker);
        }
      }
      return Match.play(row, playing, options.threadCounts(), options.pace());
    } finally {
      started.forEach(Worker::close);
    }
  }

  private void note(Results results, String subject, String fact) {
    results.note(subject, fact);
    print("- " + subject + ": " + fact);
  }

  private void start(Launcher launcher, Peer peer, Results results) throws InterruptedException {
    try {
      Worker worker = launcher.worker(peer, null);
      workers.put(peer, worker);
      note(
          results,
          peer.label,
          worker.ask("describe") + (peer == Peer.MACHINE ? limits(worker) : ""));
    } catch (IOException failure) {
      print("- " + peer.label + " is missing: " + failure.getMessage());
      Worker broken = workers.remove(peer);
      if (broken != null) {
        broken.close();
      }
    }
  }

  private String limits(Worker machine) throws IOException {
    return ". They reach "
        + bestRate(machine, "memcpy bytes=200000000", 4e8)
        + " GB/s read plus written, and "
        + bestRate(machine, "fma flops=200000000", 2e8)
        + " FLOAT GFLOP/s";
  }

  private String bestRate(Worker machine, String spec, double units) throws IOException {
    List<Double> rates = new ArrayList<>();
    machine.ask("prepare 0 " + spec);
    for (int threads : options.threadCounts()) {
      machine.ask("threads " + threads);
      double best = 0;
      for (int round = 0; round < options.pace().rounds(); round++) {
        best =
            Math.max(
                best, units / Double.parseDouble(machine.ask("time 0 " + options.pace().millis())));
      }
      rates.add(best);
    }
    machine.ask("clear");
    return rates.stream().map(Table::rounded).collect(joining(" / "));
  }

  private static String hardware() throws IOException {
    Path facts = Path.of("/proc/cpuinfo");
    List<String> lines = Files.exists(facts) ? Files.readAllLines(facts) : List.of();
    String model =
        lines.stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.replaceFirst(".*: ", ""))
            .findFirst()
            .orElse(System.getProperty("os.arch"));
    return model
        + ", "
        + Runtime.getRuntime().availableProcessors()
        + " cores, "
        + System.getProperty("os.name")
        + ", Java "
        + Runtime.version();
  }

  private void print(String lines) {
    out.println(lines);
    report.append(lines).append('\n');
  }
}
