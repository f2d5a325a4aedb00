package io.tadpole.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One line of the table: some work, who does it, and the targets. */
final class Row {
  /** No row may be slower than ND4J, and 10% is a tie. */
  private static final double TIE = 0.9;

  /**
   * One contestant's part.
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

  /**
   * Adds other work, which takes {@code 1 / factor} of the time that this row would ideally take.
   */
  Row against(String label, Peer peer, String other, double factor) {
    entries.add(new Entry(label, peer, other, factor, false));
    return this;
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
