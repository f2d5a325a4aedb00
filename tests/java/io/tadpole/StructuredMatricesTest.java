package io.tadpole;

import static io.tadpole.DataType.DOUBLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The decompositions of the matrices of tests/reference/record_structured.py, against NumPy's
 * values and their laws.
 */
class StructuredMatricesTest {
  private static final double TOLERANCE = 1e-12;

  @TestFactory
  Stream<DynamicTest> familiesMatchNumPy() throws IOException {
    Path file = Path.of(System.getProperty("tadpole.root"), "tests/reference/structured.txt");
    return Files.readAllLines(file).stream()
        .map(line -> line.split(";", -1))
        .map(fields -> dynamicTest(fields[0], () -> check(fields)));
  }

  @Test
  void aTriangleHasExactlyItsDiagonalAsEigenvalues() {
    INDArray values = Decompositions.eigenvalues(matrix("lowerOnes", 20));
    assertThat(values.getColumn(0).toDoubleArray()).containsOnly(1);
    assertThat(values.getColumn(1).none()).isTrue();
  }

  @Test
  void sparseMatricesOfOnesHaveTheirSingularVectors() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      INDArray a = Nd4j.zeros(DOUBLE, 150, 150);
      for (int i = 0; i < 150; i++) {
        a.putScalar(random.nextInt(150), random.nextInt(150), 1);
      }
      checkSvd(a);
      INDArray sums = a.sum(1);
      assertNear("least squares", a.mmul(Nd4j.linalg().lstsq(a, sums, 0)), sums, 100);
    }
  }

  /**
   * The plain iteration stalls on some of these. Their values lie within the coupling of i and -i.
   */
  @Test
  void weaklyCoupledRotationsHaveTheirEigenvalues() {
    for (double h : new double[] {1e-9, 1e-10, 1e-11, 1e-12}) {
      INDArray values =
          checkEigen(
              Nd4j.createFromArray(0, 1, 0, h, -1, 0, 0, 0, 0, h, 0, 1, 0, 0, -1, 0).reshape(4, 4));
      assertSamples("real parts", values.getColumn(0), "0 0 0 0", h / TOLERANCE);
      assertSamples("imaginary parts", values.getColumn(1), "-1 -1 1 1", h / TOLERANCE);
    }
  }

  /** From a side of 256, a failure of divide and conquer is first met with a shake. */
  @Test
  void aLargeMatrixOfLowRankKeepsIt() {
    INDArray ones = matrix("ones", 260);
    INDArray inverse = InvertMatrix.pinvert(ones, false);
    assertNear("pseudo-inverse", inverse.mul(260 * 260), ones, 10);
  }

  private static void check(String[] fields) {
    String[] head = fields[0].split(" ", -1);
    int n = Integer.parseInt(head[1]);
    int rank = Integer.parseInt(head[2]);
    INDArray a = matrix(head[0], n);
    double norm = a.norm2Number().doubleValue();

    assertSamples("singular values", checkSvd(a), fields[1], norm);
    assertSamples("singular values alone", Decompositions.singularValues(a), fields[1], norm);
    // A matrix half as tall again is reduced by QR first.
    INDArray tall = Nd4j.vstack(a.mul(0.6), a.mul(0.8));
    assertSamples("singular values when tall", checkSvd(tall), fields[1], norm);
    if (rank >= 0) {
      INDArray projection = InvertMatrix.pinvert(a, false).mmul(a);
      assertThat(Nd4j.math().trace(projection).getDouble(0))
          .as("rank")
          .isCloseTo(rank, within(1e-6));
    }
    if (rank == n) {
      INDArray inverse = InvertMatrix.invert(a, false);
      assertNear(
          "inverse",
          a.mmul(inverse),
          Nd4j.eye(DOUBLE, n),
          norm * inverse.norm2Number().doubleValue());
    }

    Decompositions.Qr qr = Decompositions.qr(a);
    assertNear("q r", qr.q().mmul(qr.r()), a, norm);
    assertOrthonormal("q", qr.q());

    Decompositions.Lu lu = Decompositions.lu(a);
    assertNear("l u", lu.l().mmul(lu.u()), a.getRows(lu.rows().toIntArray()), norm);
    INDArray definite = a.transpose().mmul(a).add(Nd4j.eye(DOUBLE, n).mul(norm * norm / 100 + 1));
    INDArray root = Nd4j.linalg().cholesky(definite);
    assertNear("cholesky", root.mmul(root.transpose()), definite, norm * norm + 1);

    INDArray symmetric = a.add(a.transpose());
    Decompositions.Eigensystem system = Decompositions.symmetricEigen(symmetric);
    assertSamples("symmetric eigenvalues", system.values(), fields[2], norm);
    assertNear(
        "s v", symmetric.mmul(system.vectors()), system.vectors().mul(system.values()), norm);
    assertOrthonormal("eigenvectors", system.vectors());

    INDArray values = checkEigen(a);
    if (!fields[3].isEmpty()) {
      double radius = 100 * values.normmaxNumber().doubleValue();
      assertSamples("real parts", values.getColumn(0), fields[3], radius);
      assertSamples("imaginary parts", values.getColumn(1), fields[4], radius);
    }
  }

  /** Returns the eigenvalues. */
  private static INDArray checkEigen(INDArray a) {
    double norm = a.norm2Number().doubleValue();
    Decompositions.Eigensystem general = Decompositions.eigen(a);
    INDArray real = general.values().getColumn(0);
    INDArray imaginary = general.values().getColumn(1);
    INDArray x = general.vectors().slice(0, 2);
    INDArray y = general.vectors().slice(1, 2);
    assertNear("real part of a v", a.mmul(x), x.mul(real).sub(y.mul(imaginary)), 10 * norm);
    assertNear("imaginary part of a v", a.mmul(y), y.mul(real).add(x.mul(imaginary)), 10 * norm);
    return general.values();
  }

  /** Returns the singular values. */
  private static INDArray checkSvd(INDArray a) {
    Decompositions.Svd svd = Decompositions.svd(a, false);
    assertNear("u s vt", svd.u().mul(svd.s()).mmul(svd.vt()), a, a.norm2Number().doubleValue());
    assertOrthonormal("u", svd.u());
    assertOrthonormal("v", svd.vt());
    return svd.s();
  }

  private static void assertOrthonormal(String name, INDArray columns) {
    assertNear(name, columns.transpose().mmul(columns), Nd4j.eye(DOUBLE, columns.columns()), 10);
  }

  private static void assertNear(String name, INDArray actual, INDArray expected, double scale) {
    assertThat(actual.sub(expected).normmaxNumber().doubleValue())
        .as(name)
        .isBetween(0.0, TOLERANCE * scale);
  }

  private static void assertSamples(String name, INDArray actual, String recorded, double scale) {
    double[] expected =
        Arrays.stream(recorded.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    double[] sorted = Arrays.stream(actual.toDoubleArray()).sorted().toArray();
    double[] samples =
        IntStream.range(0, expected.length)
            .mapToDouble(k -> sorted[k * (sorted.length - 1) / (expected.length - 1)])
            .toArray();
    assertThat(samples).as(name).containsExactly(expected, within(TOLERANCE * scale));
  }

  private static INDArray matrix(String family, int n) {
    Random random = new Random(n);
    int[] order = IntStream.range(0, n).toArray();
    for (int i = 0; i < n; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    double[] values = new double[n * n];
    for (int at = 0; at < values.length; at++) {
      values[at] = element(family, at / n, at % n, order, random);
    }
    return Nd4j.createFromArray(values).reshape(n, n);
  }

  private static double element(String family, int i, int j, int[] order, Random random) {
    int n = order.length;
    int p = order[i];
    int q = order[j];
    return switch (family) {
      case "lowerOnes" -> one(i >= j);
      case "upperOnes" -> one(i <= j);
      case "shuffledTriangle" -> p > q ? random.nextInt(5) - 2 : one(p == q) * (1 + p % 3);
      case "shuffledBlocks" ->
          p / 2 > q / 2 ? random.nextInt(3) : one(p / 2 == q / 2) * (p <= q ? 1 : -1);
      case "jordan" -> 2 * one(i == j) + one(i == j + 1);
      case "permutation" -> one(p == j);
      case "cycle" -> one((i + 1) % n == j);
      case "sparse" -> one(random.nextInt(n) == 0);
      case "tree" -> one(p > 0 && q == (p - 1) / 2);
      case "star" -> one((i == 0) != (j == 0));
      case "bipartite" -> one(p % 2 != q % 2);
      case "grid" -> one(Math.abs(i / 5 - j / 5) + Math.abs(i % 5 - j % 5) == 1);
      case "cliques" -> one(p / 4 == q / 4) * (p == q ? 3 : -1);
      case "ones" -> 1;
      case "lowRank" -> (p % 3) * (q % 4) + (p % 2) * (q % 5);
      case "wilkinson" -> Math.abs(i - n / 2) * one(i == j) + one(Math.abs(i - j) == 1);
      case "hilbert" -> 1.0 / (i + j + 1);
      case "graded" -> Math.scalb(random.nextInt(9) - 4.0, -(i + j));
      case "unbalanced" ->
          Math.scalb(2.0 * one(i == j) + one(Math.abs(i - j) == 1), 8 * (p % 4 - q % 4));
      default -> throw new IllegalArgumentException(family);
    };
  }

  private static int one(boolean holds) {
    return holds ? 1 : 0;
  }
}
