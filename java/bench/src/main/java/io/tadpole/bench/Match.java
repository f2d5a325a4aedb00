package io.tadpole.bench;

import io.tadpole.bench.Row.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Measures one row: checks that the results agree, warms up, then times the contestants in turn,
 * round after round.
 */
final class Match {
  /** From this length a first call counts as a round, since compiling is a small part of it. */
  private static final double LONG_CALL_NANOS = 2e9;

  private static final int WARM_UP_PASSES = 8;

  /**
   * How long to measure.
   *
   * @param patienceNanos the time after which a slow contestant sits out the remaining rounds
   */
  record Pace(int rounds, int millis, double patienceNanos) {
    static final Pace FULL = new Pace(5, 30, 0.8e9);
    static final Pace QUICK = new Pace(3, 15, 0.2e9);
  }

  private record Player(Entry entry, Worker worker, int slot, double firstNanos) {}

  private final Row row;
  private final Pace pace;
  private final Outcome outcome;
  private final List<Player> players = new ArrayList<>();

  private Match(Row row, Pace pace) {
    this.row = row;
    this.pace = pace;
    outcome = new Outcome(row);
  }

  /** The first of {@code threadCounts} is the one that results are checked with. */
  static Outcome play(Row row, Map<Peer, Worker> workers, List<Integer> threadCounts, Pace pace)
      throws InterruptedException {
    Match match = new Match(row, pace);
    match.prepare(workers, threadCounts.get(0));
    if (!match.outcome.broken) {
      for (int threads : threadCounts) {
        match.measure(threads, threads == threadCounts.get(0));
      }
    }
    for (Entry entry : row.entries) {
      Worker worker = workers.get(entry.peer());
      if (worker != null) {
        match.ask(entry, worker, "clear");
      }
    }
    match.outcome.broken |= match.outcome.problems.containsKey(Peer.TADPOLE.label);
    return match.outcome;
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
          outcome.broken = true;
          return;
        }
        continue;
      }
      double[] numbers =
          Arrays.stream(answer.get().split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
      double[] digest = Arrays.copyOfRange(numbers, 2, numbers.length);
      if (first) {
        ours = digest;
        outcome.peakBytes = (long) numbers[1];
      } else if (entry.comparable()) {
        Optional<String> difference = difference(ours, digest, row.tolerance);
        if (difference.isPresent()) {
          outcome.problems.put(entry.label(), difference.get());
          differing++;
          continue;
        }
        agreeing++;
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

  private void measure(int threads, boolean justPrepared) throws InterruptedException {
    for (Player player : players) {
      ask(player.entry, player.worker, "threads " + threads);
      if (justPrepared && player.firstNanos >= LONG_CALL_NANOS && player.slot > 0) {
        outcome
            .rounds(player.entry.label(), threads)
            .add(player.firstNanos * player.entry.factor());
      } else if (justPrepared && player.entry.peer().onJvm) {
        warmUp(player);
      } else if (player.firstNanos < pace.millis * 1e6) {
        // Lets a pool start its threads.
        time(player, 3);
      }
    }
    List<Player> turns = new ArrayList<>(players);
    for (int round = 0; round < pace.rounds; round++) {
      for (Player player : turns) {
        List<Double> rounds = outcome.rounds(player.entry.label(), threads);
        double spent = rounds.stream().mapToDouble(nanos -> nanos / player.entry.factor()).sum();
        if (spent < pace.patienceNanos || (rounds.size() < 2 && spent < LONG_CALL_NANOS)) {
          time(player, pace.millis).ifPresent(nanos -> rounds.add(nanos * player.entry.factor()));
        }
      }
      Collections.rotate(turns, 1);
    }
  }

  /** Runs a JVM's code until it stops getting faster. */
  private void warmUp(Player player) throws InterruptedException {
    double before = player.firstNanos;
    for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
      double now = time(player, row.warmUpMillis).orElse(before);
      if (now > 0.9 * before || now > pace.patienceNanos) {
        return;
      }
      before = now;
    }
  }

  private Optional<Double> time(Player player, int millis) throws InterruptedException {
    return outcome.problems.containsKey(player.entry.label())
        ? Optional.empty()
        : ask(player.entry, player.worker, "time " + player.slot + " " + millis)
            .map(Double::valueOf);
  }

  /** Returns the answer, or records why there is none. */
  private Optional<String> ask(Entry entry, Worker worker, String request)
      throws InterruptedException {
    try {
      String answer = worker.ask(request);
      worker.settle();
      return Optional.of(answer);
    } catch (IOException failure) {
      outcome.problems.putIfAbsent(entry.label(), String.valueOf(failure.getMessage()));
      return Optional.empty();
    }
  }
}
