package io.tadpole.bench;

import static io.tadpole.bench.Peer.EJML;
import static io.tadpole.bench.Peer.LOOPS;
import static io.tadpole.bench.Peer.MACHINE;
import static io.tadpole.bench.Peer.MULTIK;
import static io.tadpole.bench.Peer.ND4J;
import static io.tadpole.bench.Peer.NUMPY;
import static io.tadpole.bench.Peer.PYTORCH;
import static io.tadpole.bench.Peer.TADPOLE;

import java.util.ArrayList;
import java.util.List;

/**
 * Every row and every target. {@code worker.Spec} and {@code worker.Operand} explain the notation.
 */
final class Catalog {
  /** The least geometric mean of the ratios of a group's rows to a peer. */
  record GroupTarget(String group, Peer peer, double ratio) {}

  static final List<GroupTarget> GROUP_TARGETS =
      List.of(
          new GroupTarget("mmul", NUMPY, 1),
          new GroupTarget("programs", ND4J, 2),
          new GroupTarget("programs", NUMPY, 1.5),
          new GroupTarget("np", NUMPY, 2));

  private final List<Row> rows = new ArrayList<>();

  private Catalog() {}

  static List<Row> rows() {
    Catalog all = new Catalog();
    all.rows.addAll(UnclosedRows.rows());
    all.small();
    all.elementwise();
    all.reductions();
    all.products();
    all.others();
    all.filesAndExtras();
    all.rows.addAll(ExchangeRows.rows());
    all.numpy();
    all.rows.addAll(CliffRows.rows());
    all.rows.addAll(LayerRows.rows());
    all.rows.addAll(ModelRows.rows());
    all.scaling();
    return all.rows;
  }

  private Row row(String group, String name, String spec) {
    Row row = new Row(group, name, spec);
    rows.add(row);
    return row;
  }

  /** Adds a row that all three of the main peers run. */
  private Row common(String group, String name, String spec) {
    return row(group, name, spec).besideAll();
  }

  static String twice(String kind, String operand) {
    return kind + " " + operand + " " + operand;
  }

  private void small() {
    for (String spec : List.of(twice("add", "f32:4x4"), "sum f32:4x4", twice("mmul", "f32:4x4"))) {
      Row row =
          common("small", spec.substring(0, spec.indexOf(' ')) + " 4x4", spec)
              .beside(EJML, MULTIK, LOOPS)
              .target(ND4J, 5)
              .target(NUMPY, 2)
              .javaBound();
      if (spec.startsWith("sum")) {
        row.against("an add", TADPOLE, twice("add", "f32:4x4"), 1).target("an add", 1);
      }
    }
    common("small", "getRow 4x4", "getRow f32:4x4")
        .beside(EJML)
        .target(ND4J, 5)
        .target(NUMPY, 1)
        .javaBound();
    row("small", "getDouble over 100x100", "getDouble f64:100x100")
        .beside(ND4J, LOOPS)
        .target(ND4J, 5)
        .target(LOOPS, 0.2)
        .javaBound();
    row("small", "putScalar over 100x100", "putScalar f64:100x100")
        .beside(ND4J, LOOPS)
        .against("reading loop", LOOPS, "getDouble f64:100x100", 1)
        .target(ND4J, 5)
        .target("reading loop", 0.2)
        .javaBound();
  }

  private void elementwise() {
    // memcpy reads and writes its bytes, so it is given half of what a row moves.
    common("bandwidth", "add 1e7", twice("add", "f32:2500x4000"))
        .beside(EJML, MULTIK, LOOPS)
        .against("memcpy", MACHINE, "memcpy bytes=60000000", 1)
        .target(NUMPY, 2)
        .target("memcpy", 0.8);
    common("bandwidth", "add a row vector to 1e7", "addRow f32:2500x4000 f32:4000")
        .against("memcpy", MACHINE, "memcpy bytes=40000000", 1)
        .target(NUMPY, 2)
        .target("memcpy", 0.8);
    for (String type : List.of("f32", "f64")) {
      for (String kind : List.of("exp", "log", "tanh", "sigmoid", "softmax")) {
        Row row =
            common(
                "functions",
                kind + " 1000x1000 " + type,
                kind + " " + type + ":1000x1000" + (kind.equals("log") ? ":p" : ""));
        row.target(NUMPY, type.equals("f32") ? 2.5 : 1.5).target(ND4J, 1.2).target(PYTORCH, 1);
        if (kind.equals("exp") && type.equals("f32")) {
          row.beside(MULTIK, LOOPS);
        }
      }
    }
    for (String type : List.of("f32", "f64")) {
      String values = " " + type + ":1000x1000";
      function("pow 1.7 1000x1000 " + type, "power" + values + ":p");
      function("pow of two arrays 1000x1000 " + type, "pow" + values + ":p" + values);
      function("expm1 1000x1000 " + type, "expm1" + values);
      function("erf 1000x1000 " + type, "erf" + values);
    }
    common("fusion", "tanh(a*b+c) 1e7", "fused f32:10000000 f32:10000000 f32:10000000")
        .beside(LOOPS)
        .target(NUMPY, 3.5)
        .target(ND4J, 3.5);
  }

  private void function(String name, String spec) {
    row("functions", name, "functions." + spec).beside(NUMPY, PYTORCH).target(PYTORCH, 1);
  }

  private void reductions() {
    for (String kind : List.of("sum", "max", "argMax", "std")) {
      for (String order : List.of("c", "f")) {
        for (int axis = 0; axis < 2; axis++) {
          common(
                  "reductions",
                  kind + "(" + axis + ") 4096x4096 " + order,
                  kind + " f32:4096x4096:" + order + " axis=" + axis)
              .target(NUMPY, 1.3)
              .target(ND4J, 1)
              .target(PYTORCH, 1);
        }
      }
    }
  }

  private void products() {
    for (int side = 64; side <= 2048; side *= 2) {
      Row row = product(side + " f32", twice("mmul", "f32:" + side + "x" + side));
      if (side == 64 || side == 256) {
        row.beside(EJML, MULTIK, LOOPS);
      }
      if (side == 1024) {
        row.beside(MULTIK);
      }
      if (side == 2048) {
        row.against("FMA peak", MACHINE, "fma flops=" + (2L << 27), 64);
      }
    }
    product("64 f64", twice("mmul", "f64:64x64"));
    product("256 f64", twice("mmul", "f64:256x256")).beside(EJML);
    product("1024 f64", twice("mmul", "f64:1024x1024"));
    for (int side : new int[] {256, 1024}) {
      String plain = " f32:" + side + "x" + side;
      String transposed = plain + ":f";
      product(side + " At B", "mmul" + transposed + plain);
      product(side + " A Bt", "mmul" + plain + transposed);
      product(side + " At Bt", "mmul" + transposed + transposed);
    }
    product("skinny 128x784x256", "mmul f32:128x784 f32:784x256");
    product("skinny 32x768x3072", "mmul f32:32x768 f32:768x3072");
    product("skinny 20000x64x16", "mmul f32:20000x64 f32:64x16");
    product("gemv 3072x768", "mmul f32:3072x768 f32:768").target(NUMPY, 0.8);
    product("gemv 1x768x3072", "mmul f32:1x768 f32:768x3072").target(NUMPY, 0.8);
    product("batched 12 of 128x32x128", "matmul f32:12x128x32 f32:12x32x128");
    product("batched 32 of 256", twice("matmul", "f32:32x256x256"));
  }

  /** NumPy stands for OpenBLAS. */
  private Row product(String name, String spec) {
    return common("mmul", name, spec).target(NUMPY, 0.9);
  }

  private void others() {
    common("copies", "transpose 4096x4096", "transpose f32:4096x4096")
        .beside(EJML)
        .target(NUMPY, 5)
        .target(PYTORCH, 1.3);
    common("copies", "NCHW to NHWC 32x64x56x56", "nhwc f32:32x64x56x56")
        .target(NUMPY, 5)
        .target(PYTORCH, 1.3);
    row("transfers", "1e7 to a float[]", "copyTo f32:10000000").beside(LOOPS).target(LOOPS, 0.8);
    row("transfers", "1e7 from a float[]", "copyFrom f32:10000000")
        .beside(LOOPS)
        .target(LOOPS, 0.8);
    for (String spec :
        List.of(
            twice("solve", "f64:512x512"),
            "cholesky f64:512x512:d",
            "qr f64:512x512",
            "svd f64:512x512",
            "eigen f64:512x512:d")) {
      common("linalg", spec.substring(0, spec.indexOf(' ')) + " 512 f64", spec)
          .beside(EJML)
          .target(NUMPY, 1)
          .within(1e-8);
    }
    for (String points : List.of("f32:1000x64", "f64:1000x64", "f64:1000x3")) {
      row(
              "distances",
              "all pairs of " + points.substring(4) + " " + points.substring(0, 3) + " (SciPy)",
              twice("functions.distances", points))
          .beside(NUMPY)
          .target(NUMPY, 3);
    }
    common("sort", "sort 1e6", "sort f32:1000000").beside(LOOPS).target(NUMPY, 1).within(0);
    common("random", "randn 1e6", "randn f32:1000000").beside(LOOPS).target(NUMPY, 3).within(0.01);
  }

  private void filesAndExtras() {
    String large = " f32:10000x10000";
    row("files", "load .npy 400 MB", "load" + large)
        .beside(ND4J, NUMPY)
        .target(NUMPY, 1)
        .holding(400_000_000)
        .within(0);
    row("files", "save .npy 400 MB, synced", "save" + large + " durable")
        .beside(ND4J, NUMPY)
        .target(NUMPY, 1)
        .within(0);
    row("files", "save .npy 400 MB, not synced", "save" + large)
        .beside(ND4J, NUMPY)
        .target(NUMPY, 1)
        .within(0);
    row("files", "read CSV 50000x20", "csv f64:50000x20")
        .beside(ND4J, NUMPY)
        .target(NUMPY, 3)
        .within(1e-6);
    row("sparse", "5e6 entries x vector (SciPy)", "sparse f64:100000x50 f64:100000")
        .beside(NUMPY)
        .target(NUMPY, 1.3)
        .within(1e-10);
    row("sparse", "5e6 entries x 64 columns (SciPy)", "sparse f64:100000x50 f64:100000x64")
        .beside(NUMPY)
        .target(NUMPY, 1.3)
        .within(1e-10);
    for (int points : new int[] {1 << 20, 1_000_003}) {
      row("fft", points + " points f64", twice("fft", "f64:" + points))
          .beside(NUMPY, PYTORCH)
          .target(NUMPY, 1.5)
          .within(1e-10);
    }
  }

  private void numpy() {
    numpy("unique 1e6", "unique f64:1000000");
    numpy("histogram 1e6, 100 bins", "histogram f64:1000000");
    numpy("searchsorted 1e6 in 1e6", twice("searchsorted", "f64:1000000"));
    numpy("quantile 1e6", "quantile f64:1000000");
    numpy("nanmean(0) 1000x1000", "nanmean f64:1000x1000 axis=0");
    numpy("nanmean(1) 1000x1000", "nanmean f64:1000x1000 axis=1");
    numpy("takeAlongAxis 1000x1000", twice("takeAlongAxis", "f64:1000x1000"));
    numpy("masked write 1e6", twice("maskedWrite", "f64:1000000"));
    numpy("convolve 1e6 by 101", "convolve f64:1000000 f64:101");
    numpy("rfft 1048576", "rfft f64:1048576");
    numpy("fft2 1024x1024", "fft2 f64:1024x1024");
  }

  private void numpy(String name, String spec) {
    row("np", name, "np." + spec).beside(NUMPY).target(NUMPY, 1).within(1e-10);
  }

  /** Rows at ten times their size. The ratio to "a tenth" is 1 if time grows as the work does. */
  private void scaling() {
    tenfold("add 1e8", twice("add", "f32:25000x4000"), twice("add", "f32:2500x4000"), 10)
        .holding(400_000_000);
    tenfold(
            "fused 1e8",
            "fused f32:100000000 f32:100000000 f32:100000000",
            "fused f32:10000000 f32:10000000 f32:10000000",
            10)
        .holding(400_000_000);
    tenfold("softmax 10000x1000", "softmax f32:10000x1000", "softmax f32:1000x1000", 10)
        .holding(40_000_000);
    tenfold("sum(0) 40960x4096", "sum f32:40960x4096 axis=0", "sum f32:4096x4096 axis=0", 10);
    tenfold("transpose 40960x4096", "transpose f32:40960x4096", "transpose f32:4096x4096", 10)
        .holding(4L * 40960 * 4096);
    tenfold(
        "mmul 10240x1024x1024",
        "mmul f32:10240x1024 f32:1024x1024",
        twice("mmul", "f32:1024x1024"),
        10);
    tenfold("sort 1e7", "sort f32:10000000", "sort f32:1000000", 10 * 7 / 6.0);
  }

  /** Half as long again is allowed, because the smaller size has more help from the caches. */
  private Row tenfold(String name, String spec, String tenth, double work) {
    return row("scaling", name, spec)
        .against("a tenth", TADPOLE, tenth, work)
        .target("a tenth", 0.67);
  }
}
