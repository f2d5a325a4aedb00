package io.tadpole.spark;

import static io.tadpole.spark.MLlibArrays.toArray;

import dev.ludovic.netlib.blas.BLAS;
import io.tadpole.INDArray;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.linalg.distributed.RowMatrix;

/**
 * {@code ./dev bench spark}: 1,000,000 x 100 doubles, cached on two executors in each library's own
 * form. The runs are interleaved, and their results compared.
 */
final class SparkBenchmark {
  private static final int WARM_UPS = 2;
  private static final int RUNS = 5;
  private static final int COMPONENTS = 10;

  private SparkBenchmark() {}

  public static void main(String[] args) {
    // Spark gives executors the Vector API, so MLlib has a native BLAS or else its fastest in Java.
    try (JavaSparkContext context = new JavaSparkContext(LocalCluster.twoExecutors(3072))) {
      RowBlockMatrix ours = Samples.tall(context).cache();
      RowMatrix peer =
          new RowMatrix(ours.toRowMatrix().rows().cache(), ours.rows(), (int) ours.columns());
      System.out.printf(
          "Spark %s, %d x %d, MLlib's BLAS: %s%n",
          context.version(),
          peer.rows().count(),
          peer.numCols(),
          BLAS.getInstance().getClass().getSimpleName());
      System.out.printf(
          "Median and range of %d runs, in seconds%n%-14s%-22s%-22sRatio%n",
          RUNS, "", "RowBlockMatrix", "MLlib's RowMatrix");
      compare(
          "Gram matrix",
          ours::gram,
          () -> toArray(peer.computeGramianMatrix().asML()),
          (a, b) -> Samples.assertClose(a, b, 1e-11));
      compare(
          "PCA",
          () -> ours.principalComponents(COMPONENTS),
          () -> toArray(peer.computePrincipalComponents(COMPONENTS).asML()),
          Samples::assertSameDirections);
    }
  }

  private static void compare(
      String name,
      Supplier<INDArray> ours,
      Supplier<INDArray> peer,
      BiConsumer<INDArray, INDArray> check) {
    double[] ourSeconds = new double[RUNS];
    double[] peerSeconds = new double[RUNS];
    for (int run = -WARM_UPS; run < RUNS; run++) {
      long start = System.nanoTime();
      INDArray ourResult = ours.get();
      long middle = System.nanoTime();
      INDArray peerResult = peer.get();
      long end = System.nanoTime();
      check.accept(ourResult, peerResult);
      if (run >= 0) {
        ourSeconds[run] = (middle - start) / 1e9;
        peerSeconds[run] = (end - middle) / 1e9;
      }
    }
    Arrays.sort(ourSeconds);
    Arrays.sort(peerSeconds);
    System.out.printf(
        Locale.ROOT,
        "%-14s%-22s%-22s%.2fx%n",
        name,
        describe(ourSeconds),
        describe(peerSeconds),
        peerSeconds[RUNS / 2] / ourSeconds[RUNS / 2]);
  }

  private static String describe(double[] sorted) {
    return String.format(
        Locale.ROOT, "%.2f (%.2f-%.2f)", sorted[RUNS / 2], sorted[0], sorted[RUNS - 1]);
  }
}
