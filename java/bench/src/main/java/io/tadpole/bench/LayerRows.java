package io.tadpole.bench;

import static io.tadpole.bench.Peer.PYTORCH;
import static io.tadpole.bench.Peer.TADPOLE;

import java.util.List;

/** The rows for narrow products and for single layers. */
final class LayerRows {
  private static final String GROUP = "layers";

  private LayerRows() {}

  static List<Row> rows() {
    return List.of(
        search("HALF", "f16").target("FLOAT", 1.7).within(2e-3).headline(),
        search("BYTE", "i8").target("FLOAT", 3),
        new Row(
                GROUP,
                "causal attention, 12 heads x 512 x 64",
                "layers.attention f32:1x12x512x64 f32:1x12x512x64 f32:1x12x512x64")
            .beside(PYTORCH),
        new Row(
                GROUP,
                "conv2d 3x3, 16 x 32 x 32 x 64",
                "layers.conv2d f32:16x32x32x64 f32:64x64x3x3")
            .beside(PYTORCH));
  }

  private static Row search(String name, String type) {
    return new Row(GROUP, "one query over 200,000 x 384 in " + name, search(type))
        .beside(PYTORCH)
        .idiom(PYTORCH, "row")
        .target(PYTORCH, 1)
        .against("FLOAT", TADPOLE, search("f32"), 1);
  }

  private static String search(String type) {
    return "layers.search " + type + ":200000x384 " + type + ":384";
  }
}
