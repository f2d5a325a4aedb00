package io.tadpole.bench;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The command line. */
record Options(
    Pattern filter,
    Match.Pace pace,
    List<Integer> threadCounts,
    Set<Peer> peers,
    boolean list,
    boolean record) {
  static final String USAGE =
      """
      Usage: ./dev bench [FILTER] [OPTIONS]
        FILTER            a regular expression, looked for in GROUP/NAME
        --quick           fewer and shorter rounds, on all cores only
        --peers=A,B       only these of ND4J, NumPy, PyTorch, ONNX, EJML, Multik, loops and machine
        --record          put these rows' results in the docs, and keep those of the other rows
        --list            the names of the rows
      A run with no filter and no option records too.\
      """;

  static Options parse(String... arguments) {
    String filter = "";
    boolean quick = false;
    boolean list = false;
    boolean record = false;
    Set<Peer> peers = EnumSet.allOf(Peer.class);
    for (String argument : arguments) {
      if (argument.equals("--quick")) {
        quick = true;
      } else if (argument.equals("--record")) {
        record = true;
      } else if (argument.equals("--list")) {
        list = true;
      } else if (argument.startsWith("--peers=")) {
        peers = EnumSet.of(Peer.TADPOLE);
        Pattern.compile("[=,]")
            .splitAsStream(argument)
            .skip(1)
            .map(Options::peer)
            .forEach(peers::add);
      } else if (argument.startsWith("-") || !filter.isEmpty()) {
        throw new IllegalArgumentException("there is no option '" + argument + "'.");
      } else {
        filter = argument;
      }
    }
    int cores = Runtime.getRuntime().availableProcessors();
    return new Options(
        Pattern.compile(filter, Pattern.CASE_INSENSITIVE),
        quick ? Match.Pace.QUICK : Match.Pace.FULL,
        Stream.of(cores, quick ? cores : 1).distinct().toList(),
        peers,
        list,
        record || (filter.isEmpty() && !quick && peers.size() == Peer.values().length));
  }

  private static Peer peer(String name) {
    return Arrays.stream(Peer.values())
        .filter(peer -> peer.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("there is no peer '" + name + "'."));
  }

  List<Row> rows() {
    List<Row> rows =
        Catalog.rows().stream().filter(row -> filter.matcher(row.id()).find()).toList();
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("no row matches '" + filter + "'.");
    }
    return rows;
  }
}
