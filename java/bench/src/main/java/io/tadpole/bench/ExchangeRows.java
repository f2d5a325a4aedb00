package io.tadpole.bench;

import static io.tadpole.bench.Peer.TADPOLE;

import java.util.List;

/** The rows for handing arrays to other libraries and processes. */
final class ExchangeRows {
  private static final String GROUP = "exchange";
  private static final String LARGE = " f32:100000000";
  private static final String SMALL = " f32:1000000";

  private ExchangeRows() {}

  static List<Row> rows() {
    return List.of(
        sharing("share 400 MB as a ByteBuffer", "asByteBuffer"),
        sharing("wrap a ByteBuffer of 400 MB", "wrap"),
        sharing("wrap a FlatBuffer of 400 MB", "wrapFlatBuffer"),
        new Row(GROUP, "copy from a FlatBuffer of 400 MB", "exchange" + LARGE + " fromFlatBuffer")
            .holding(400_000_000));
  }

  /** The ratio to "4 MB" is 1 if the time does not depend on the size. */
  private static Row sharing(String name, String method) {
    return new Row(GROUP, name, "exchange" + LARGE + " " + method)
        .against("4 MB", TADPOLE, "exchange" + SMALL + " " + method, 1)
        .target("4 MB", 0.67)
        .javaBound();
  }
}
