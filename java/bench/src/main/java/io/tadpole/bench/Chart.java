package io.tadpole.bench;

import java.util.List;
import java.util.Locale;

/**
 * Draws each group's geometric mean against each main peer, as bars from 1x on a logarithmic scale.
 */
final class Chart {
  private static final List<String> COLOURS = List.of("#0072b2", "#e69f00", "#009e73");
  private static final int BAR = 12;
  private static final int TOP = 76;
  private static final double LEAST = 0.25;
  private static final double MOST = 64;

  private Chart() {}

  static String draw(Table table) {
    StringBuilder bars = new StringBuilder();
    int y = TOP;
    for (String group : table.groups()) {
      int start = y;
      for (int i = 0; i < COLOURS.size(); i++) {
        double[] ratios = table.ratiosOf(group, Table.MAIN_PEERS.get(i));
        if (ratios.length > 0) {
          double mean = Table.geometricMean(ratios);
          bars.append(
              box(Math.min(x(1), x(mean)), y, Math.abs(x(mean) - x(1)), BAR - 1, COLOURS.get(i)));
          bars.append(text(Math.max(x(1), x(mean)) + 4, y + BAR - 2, "start", Table.rounded(mean)));
          y += BAR;
        }
      }
      if (y > start) {
        bars.append(text(x(LEAST) - 10, (start + y) / 2 + 4, "end", group));
        y += BAR;
      }
    }
    StringBuilder svg =
        new StringBuilder(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 720 "
                + y
                + "\" width=\"720\" font-family=\"sans-serif\" font-size=\"11\">\n");
    svg.append(box(0, 0, 720, y, "white"));
    svg.append(
        text(
            360,
            20,
            "middle",
            "Tadpole's speed as a multiple of each peer's, on all cores (geometric mean of each"
                + " group)"));
    for (int i = 0; i < COLOURS.size(); i++) {
      svg.append(box(250 + 80 * i, 32, BAR, BAR, COLOURS.get(i)))
          .append(text(266 + 80 * i, 42, "start", Table.MAIN_PEERS.get(i).label));
    }
    for (double tick = LEAST; tick <= MOST; tick *= 2) {
      svg.append(box(x(tick), TOP - 6, 1, y - TOP, tick == 1 ? "black" : "#ddd"))
          .append(text(x(tick), TOP - 12, "middle", Table.rounded(tick) + "x"));
    }
    return svg.append(bars).append("</svg>\n").toString();
  }

  private static int x(double ratio) {
    return 110 + (int) Math.round(100 * Math.log(Math.max(LEAST, Math.min(MOST, ratio)) / LEAST));
  }

  private static String box(int x, int y, int width, int height, String colour) {
    return String.format(
        Locale.ROOT,
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n",
        x,
        y,
        width,
        height,
        colour);
  }

  private static String text(int x, int y, String anchor, String words) {
    return String.format(
        Locale.ROOT, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words);
  }
}
