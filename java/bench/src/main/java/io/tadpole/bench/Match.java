package io.tadpole.bench;

import io.tadpole.bench.Outcome.Figure;
import io.tadpole.bench.Row.Entry;
import io.tadpole.bench.worker.Skipped;
import io.tadpole.bench.worker.Spec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Measures one row: checks that the results agree, warms up, then times the contestants in turn,
 * round after round.
 */
final class Match {
  /** A call this long is its own warm-up, since compiling is a small part of it. */
  private static final double LONG_CALL_NANOS = 1e9;

  private static final int WARM_UP_PASSES = 8;
  private static final int INTERPRETER_WARM_UP_MILLIS = 10;

  /** Garbage costs most just before a collection, so its rows must span several collections. */
  private static final int GARBAGE_WARM_UP_MILLIS = 1200;

  private static final int GARBAGE_ROUND_MILLIS = 400;

  /** A row with a wider spread was disturbed, and is measured again. */
  private static final double ABSURD_SPREAD = 0.3;

  /**
   * How long to measure.
   *
   * @param patienceNanos the time after which a slow contestant sits out the remaining rounds
   * @param attempts how often a row is measured at most
   */
  record Pace(int rounds, int millis, double patienceNanos, int attempts) {
    static final Pace FULL = new Pace(7, 30, 1.5e9, 3);
    static final Pace QUICK = new Pace(5, 15, 0.25e9, 2);
  }

  private static final class Player {
    final Entry entry;
    final Worker worker;
    final int slot;

    /** The time of a call when it was last warmed up, and at first that of the cold call. */
    double nanos;

    final List<Double> rounds = new ArrayList<>();

    Player(Entry entry, Worker worker, int slot, double nanos) {
      this.entry = entry;
      this.worker = worker;
      this.slot = slot;
      this.nanos = nanos;
    }

    /** ND4J is spared the long rounds, which can only favour it, because it would fill memory. */
    boolean leavesGarbage() {
      return entry.peer().onJvm && entry.peer() != Peer.ND4J && !Spec.parse(entry.spec()).closes();
    }

    double median() {
      return Figure.of(rounds).map(Figure::median).orElse(Double.POSITIVE_INFINITY);
    }
  }

  private final Row row;
  private final Pace pace;
  private final Outcome outcome;
  private final List<Player> players = new ArrayList<>();
  private final Map<Entry, String> failures = new LinkedHashMap<>();

  private Match(Row row, Pace pace) {
    this.row = row;
    this.pace = pace;
    outcome = new Outcome(row);
    outcome.quick = pace.equals(Pace.QUICK);
  }

  /** The first of {@code threadCounts} is the one that results are checked with. */
  static Outcome play(Row row, Map<Peer, Worker> workers, List<Integer> threadCounts, Pace pace)
      throws InterruptedException {
    return new Match(row, pace).play(workers, threadCounts);
  }

  private Outcome play(Map<Peer, Worker> workers, List<Integer> threadCounts)
      throws InterruptedException {
    prepare(workers, threadCounts.get(0));
    if (!outcome.broken && !outcome.skipped) {
      for (int threads : threadCounts) {
        warmUp(threads);
        measure(threads);
      }
    }
    Set<Peer> cleared = EnumSet.noneOf(Peer.class);
    for (Entry entry : row.entries) {
      Worker worker = workers.get(entry.peer());
      if (worker != null && cleared.add(entry.peer())) {
        ask(entry, worker, "clear");
      }
    }
    failures.forEach(
        (entry, failure) -> {
          // A peer keeps its figure if another of its idioms worked.
          boolean replaced =
              players.stream()
                  .anyMatch(other -> other.entry.label().equals(entry.label()) && isFit(other));
          outcome.problems.put(replaced ? entry.label() + " in one idiom" : entry.label(), failure);
          outcome.broken |= entry.peer() == Peer.TADPOLE && !outcome.skipped;
        });
    return outcome;
  }

  private boolean isFit(Player player) {
    return !failures.containsKey(player.entry);
  }

  private void prepare(Map<Peer, Worker> workers, int threads) throws InterruptedException {
    double[] ours = {};
    int agreeing = 0;
    int differing = 0;
    for (Entry entry : row.entries) {
      Worker worker = workers.get(entry.peer());
      boolean first = players.isEmpty();
      if (worker == null) {
        continue;
      }
      ask(entry, worker, "threads " + threads);
      Optional<String> answer =
          ask(entry, worker, "prepare " + players.size() + " " + entry.spec());
      if (answer.isEmpty()) {
        if (first) {
          outcome.skipped = failures.getOrDefault(entry, "").startsWith(Skipped.PREFIX);
          outcome.broken = !outcome.skipped;
          return;
        }
        continue;
      }
      double[] numbers =
          Arrays.stream(answer.get().split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
      double[] digest = Arrays.copyOfRange(numbers, 2, numbers.length);
      if (first) {
        ours = digest;
      } else if (entry.comparable()) {
        Optional<String> difference = difference(ours, digest, row.tolerance);
        if (difference.isPresent()) {
          failures.put(entry, difference.get());
          differing++;
          continue;
        }
        agreeing++;
      }
      if (numbers[1] >= 0 && (row.resultBytes > 0 || !row.memoryTargets.isEmpty())) {
        outcome.peakBytes.putIfAbsent(entry.label(), (long) numbers[1]);
      }
      players.add(new Player(entry, worker, players.size(), numbers[0]));
    }
    outcome.broken = differing > 0 && agreeing == 0;
  }

  /**
   * Compares two digests: a length, then elements, each within {@code tolerance} of its own size
   * plus the typical size.
   */
  static Optional<String> difference(double[] ours, double[] theirs, double tolerance) {
    if (ours[0] != theirs[0]) {
      return Optional.of(
          "its result has " + (long) theirs[0] + " elements, and Tadpole's " + (long) ours[0]);
    }
    double typical = Arrays.stream(theirs).skip(1).map(Math::abs).average().orElse(0);
    for (int i = 1; i < ours.length; i++) {
      boolean close = Math.abs(ours[i] - theirs[i]) <= tolerance * (Math.abs(theirs[i]) + typical);
      if (!close || !Double.isFinite(typical)) {
        return Optional.of("its result has " + theirs[i] + " where Tadpole's has " + ours[i]);
      }
    }
    return Optional.empty();
  }

  private void warmUp(int threads) throws InterruptedException {
    for (Player player : players) {
      ask(player.entry, player.worker, "threads " + threads);
      player.rounds.clear();
      warmUp(player);
    }
    // An idiom that is far behind another would only take time.
    List<Player> all = players.stream().filter(this::isFit).toList();
    players.removeIf(
        player ->
            all.stream()
                .anyMatch(
                    other ->
                        other.entry.label().equals(player.entry.label())
                            && 2 * other.nanos < player.nanos));
  }

  /** Runs a contestant until it stops getting faster. */
  private void warmUp(Player player) throws InterruptedException {
    boolean onJvm = player.entry.peer().onJvm;
    int millis = onJvm ? row.warmUpMillis : INTERPRETER_WARM_UP_MILLIS;
    if (player.leavesGarbage()) {
      time(player, GARBAGE_WARM_UP_MILLIS);
    }
    for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
      double before = player.nanos;
      double now = time(player, millis).orElse(before);
      player.nanos = now;
      if (now > 0.9 * before) {
        if (now >= LONG_CALL_NANOS) {
          player.rounds.add(now * player.entry.factor());
        }
        return;
      }
    }
  }

  /** Keeps the attempt whose rounds agree best, whatever its ratios. */
  private void measure(int threads) throws InterruptedException {
    double least = Double.POSITIVE_INFINITY;
    for (int attempt = 0; attempt < pace.attempts && least > ABSURD_SPREAD; attempt++) {
      Outcome tried = takeTurns(threads);
      double spread = tried.spread(threads);
      if (spread < least) {
        least = spread;
        outcome.nanos.putAll(tried.nanos);
      }
      players.forEach(player -> player.rounds.clear());
    }
  }

  private Outcome takeTurns(int threads) throws InterruptedException {
    List<Player> turns = new ArrayList<>(players);
    for (int round = 0; round < pace.rounds; round++) {
      for (Player player : turns) {
        double factor = player.entry.factor();
        double spent = player.rounds.stream().mapToDouble(nanos -> nanos / factor).sum();
        if (spent < pace.patienceNanos
            || (player.rounds.size() < 3 && spent < 2 * LONG_CALL_NANOS)) {
          time(player, player.leavesGarbage() ? GARBAGE_ROUND_MILLIS : pace.millis)
              .ifPresent(nanos -> player.rounds.add(nanos * factor));
        }
      }
      Collections.rotate(turns, 1);
    }
    Outcome tried = new Outcome(row);
    players.stream()
        .filter(this::isFit)
        .sorted(Comparator.comparingDouble(Player::median))
        .forEach(
            player ->
                tried.nanos.putIfAbsent(
                    new Outcome.Series(player.entry.label(), threads), List.copyOf(player.rounds)));
    return tried;
  }

  private Optional<Double> time(Player player, int millis) throws InterruptedException {
    return isFit(player)
        ? ask(player.entry, player.worker, "time " + player.slot + " " + millis)
            .map(Double::valueOf)
        : Optional.empty();
  }

  /** Returns the answer, or records why there is none. */
  private Optional<String> ask(Entry entry, Worker worker, String request)
      throws InterruptedException {
    try {
      String answer = worker.ask(request);
      worker.settle();
      return Optional.of(answer);
    } catch (IOException failure) {
      failures.putIfAbsent(entry, String.valueOf(failure.getMessage()));
      return Optional.empty();
    }
  }
}
