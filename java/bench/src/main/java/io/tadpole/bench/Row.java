package io.tadpole.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of the table: some work, who does it, and the targets. */
final class Row {
  /** No row may be slower than ND4J, and 10% is a tie. */
  private static final double TIE = 0.9;

  /**
   * One contestant's part. Entries with one label are idioms, of which the fastest counts.
   *
   * @param factor what its time is multiplied by, where it does a fraction of the work
   * @param comparable whether its result must agree with Tadpole's
   */
  record Entry(String label, Peer peer, String spec, double factor, boolean comparable) {}

  final String group;
  final String name;
  final String spec;

  /** Tadpole's comes first. */
  final List<Entry> entries = new ArrayList<>();

  /** The least speed of Tadpole, as a multiple of that of the entry with each label. */
  final Map<String, Double> targets = new LinkedHashMap<>();

  /** The most peak memory of Tadpole, as a multiple of that of each peer. */
  final Map<Peer, Double> memoryTargets = new LinkedHashMap<>();

  /** The flags of JVMs that are started for this row alone, if it wants them. */
  @Nullable List<String> jvmFlags;

  boolean headline;
  double tolerance = 1e-4;
  int warmUpMillis = 50;

  /** The bytes of the result, if peak memory is held against them. */
  long resultBytes;

  Row(String group, String name, String spec) {
    this.group = group;
    this.name = name;
    this.spec = spec;
    beside(Peer.TADPOLE);
  }

  String id() {
    return group + "/" + name;
  }

  Row beside(Peer... peers) {
    for (Peer peer : peers) {
      entries.add(new Entry(peer.label, peer, spec, 1, true));
      if (peer == Peer.ND4J) {
        target(peer, TIE);
      }
    }
    return this;
  }

  /** Adds NumPy, PyTorch, and ND4J with and without a workspace. */
  Row besideAll() {
    return beside(Peer.ND4J, Peer.NUMPY, Peer.PYTORCH).idiom(Peer.ND4J, "scoped");
  }

  /**
   * Adds other work, which takes {@code 1 / factor} of the time that this row would ideally take.
   */
  Row against(String label, Peer peer, String other, double factor) {
    entries.add(new Entry(label, peer, other, factor, false));
    return this;
  }

  /** Gives a peer another way to do the work, which has {@code word} at the end of its spec. */
  Row idiom(Peer peer, String word) {
    entries.add(new Entry(peer.label, peer, spec + " " + word, 1, true));
    return this;
  }

  /** Holds Tadpole's peak memory against a peer's. Both then run in new processes. */
  Row memoryWithin(Peer peer, double multiple) {
    memoryTargets.put(peer, multiple);
    return this;
  }

  /** Runs the JVM's contestants in new processes, with these flags for the heap. */
  Row jvm(String... flags) {
    jvmFlags = List.of(flags);
    return this;
  }

  /** Puts the row in the short table too. Its code must close nothing. */
  Row headline() {
    headline = true;
    return this;
  }

  /** A process that ran other rows would reuse their memory, and so hide its peak. */
  boolean needsNewProcess(Peer peer) {
    return (jvmFlags != null && peer.onJvm)
        || memoryTargets.containsKey(peer)
        || (peer == Peer.TADPOLE && !memoryTargets.isEmpty());
  }

  boolean has(Peer peer) {
    return entries.stream().anyMatch(entry -> entry.peer == peer);
  }

  /** Returns the labels of Tadpole's rivals. */
  List<String> rivals() {
    return entries.stream().map(Entry::label).distinct().skip(1).toList();
  }

  Row target(Peer peer, double ratio) {
    return target(peer.label, ratio);
  }

  Row target(String label, double ratio) {
    targets.put(label, ratio);
    return this;
  }

  /** Sets how far results may differ, as a fraction of their size. */
  Row within(double fraction) {
    tolerance = fraction;
    return this;
  }

  /** Marks work whose time is mostly Java's, which needs longer to be compiled. */
  Row javaBound() {
    warmUpMillis = 400;
    return this;
  }

  Row holding(long bytes) {
    resultBytes = bytes;
    return this;
  }
}
