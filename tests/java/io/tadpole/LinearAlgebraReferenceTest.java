package io.tadpole;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The values that tests/reference/record_linalg.py took from NumPy and SciPy, on several views and
 * types.
 */
class LinearAlgebraReferenceTest {
  private static final NDLinalg LINALG = Nd4j.linalg();
  private static final BlasWrapper BLAS = Nd4j.getBlasWrapper();
  private static final List<UnaryOperator<INDArray>> VIEWS =
      List.of(x -> x, x -> x.dup('f'), LinearAlgebraReferenceTest::stepped);

  @TestFactory
  Stream<DynamicTest> resultsMatch() throws IOException {
    Path file = Path.of(System.getProperty("tadpole.root"), "tests/reference/linalg.txt");
    return Files.readAllLines(file).stream()
        .map(line -> line.split(";", -1))
        .map(fields -> dynamicTest(fields[0], () -> check(fields)));
  }

  private static void check(String[] fields) {
    INDArray expected = parse(fields[fields.length - 1]);
    double scale = Arrays.stream(expected.toDoubleArray()).map(Math::abs).max().orElse(0);
    for (DataType type : List.of(DataType.DOUBLE, DataType.FLOAT)) {
      for (UnaryOperator<INDArray> view : VIEWS) {
        INDArray[] operands =
            Arrays.stream(fields, 1, fields.length - 1)
                .map(field -> view.apply(parse(field).castTo(type)))
                .toArray(INDArray[]::new);
        INDArray actual = compute(fields[0], operands);
        assertThat(actual.shape()).containsExactly(expected.shape());
        assertThat(actual.dataType()).isEqualTo(fields[0].equals("pivots") ? DataType.INT : type);
        assertThat(actual.toDoubleArray())
            .containsExactly(
                expected.toDoubleArray(), within(scale * (type == DataType.DOUBLE ? 1e-12 : 1e-6)));
      }
    }
  }

  private static INDArray parse(String field) {
    String[] parts = field.split(":", -1);
    return RecordedText.array(parts[0], parts[1]);
  }

  /** Returns the same elements as every second one of a larger array. */
  private static INDArray stepped(INDArray x) {
    long[] shape = Arrays.copyOf(x.shape(), x.rank() + 1);
    shape[x.rank()] = 2;
    return x.isEmpty() || x.rank() == 0
        ? x
        : Nd4j.ones(x.dataType(), shape).slice(1, x.rank()).assign(x);
  }

  private static INDArray compute(String op, INDArray[] x) {
    if (op.startsWith("einsum ")) {
      return Nd4j.einsum(op.substring("einsum ".length()), x);
    }
    return switch (op) {
      case "inverse" -> LINALG.matrixInverse(x[0]);
      case "determinant" -> LINALG.matrixDeterminant(x[0]);
      case "logdet" -> LINALG.logdet(x[0]);
      case "cholesky" -> LINALG.cholesky(x[0]);
      case "eigvalsh" -> Eigen.symmetricGeneralizedEigenvalues(x[0], false);
      case "eigvals" -> Nd4j.sort(Decompositions.eigenvalues(x[0]).transpose().dup('c'), 1, true);
      case "svdvals" -> LINALG.svd(x[0], false, false);
      case "pinv" -> InvertMatrix.pinvert(x[0], false);
      case "q" -> LINALG.qr(x[0])[0];
      case "r" -> Decompositions.qr(x[0]).r();
      case "lu" -> LINALG.lu(x[0]);
      case "pivots" -> BLAS.lapack().getrf(x[0]);
      case "cube" -> Transforms.mpow(x[0], 3, true);
      case "inverseSquare" -> Transforms.mpow(x[0], -2, false);
      case "band" -> LINALG.matrixBandPart(x[0], 1, 0)[0];
      case "covariance" -> PCA.covarianceMatrix(x[0])[0];
      case "principalAxes" -> PCA.pca_factor(x[0], 2, true);
      case "singularValues" -> Decompositions.singularValues(x[0]);
      case "invert" -> InvertMatrix.invert(x[0], false);
      case "leftInverse" -> InvertMatrix.pLeftInvert(x[0], false);
      case "rightInverse" -> InvertMatrix.pRightInvert(x[0], false);
      case "symmetricEigen" -> Decompositions.symmetricEigen(x[0]).values();
      case "eigen" -> Nd4j.sorted(Decompositions.eigen(x[0]).values().transpose(), 1, true);
      case "eig" -> Nd4j.sorted(LINALG.eig(x[0])[0].transpose(), 1, true);
      case "squareInPlace" -> x[0].mmuli(x[0]);
      case "pca" -> PCA.pca(x[0], 2, true);
      case "components" -> new PCA(x[0]).convertToComponents(x[0]).getColumns(0, 1);
      case "reducedBasis" -> new PCA(x[0]).reducedBasis(0.01);
      case "precisions" -> PCA.principalComponents(x[0])[1];
      case "solve" -> LINALG.solve(x[0], x[1]);
      case "solveAdjoint" -> LINALG.solve(x[0], x[1], true);
      case "solveLower" -> LINALG.triangularSolve(x[0], x[1], true, false);
      case "solveUpperAdjoint" -> LINALG.triangularSolve(x[0], x[1], false, true);
      case "lstsq" -> LINALG.lstsq(x[0], x[1], 0);
      case "ridge" -> LINALG.lstsq(x[0], x[1], 2, true);
      case "generalized" -> Eigen.symmetricGeneralizedEigenvalues(x[0], x[1]);
      case "cross" -> LINALG.cross(x[0], x[1]);
      case "matmul" -> LINALG.matmul(x[0], x[1]);
      case "tensordot" -> Nd4j.tensorMmul(x[0], x[1], new int[][] {{2, 0}, {0, 1}});
      default -> overwriteLast(op, x);
    };
  }

  private static INDArray overwriteLast(String op, INDArray[] x) {
    switch (op) {
      case "axpy" -> BLAS.level1().axpy(2, 1.5, x[0], x[1]);
      case "rotX" -> BLAS.level1().rot(3, x[1], x[0], 0.6, 0.8);
      case "rotY" -> BLAS.level1().rot(3, x[0], x[1], 0.6, 0.8);
      case "gemv" -> BLAS.level2().gemv('c', 'T', 2, x[0], x[1], 3, x[2]);
      case "ger" -> BLAS.ger(2, x[0], x[1], x[2]);
      case "symv" -> BLAS.level2().symv('c', 'L', 2, x[0], x[1], 3, x[2]);
      case "syr" -> BLAS.level2().syr('c', 'U', 3, 2, x[0], x[1]);
      case "syr2" -> BLAS.level2().syr2('c', 'l', 2, x[0], x[1], x[2]);
      case "trmv" -> BLAS.level2().trmv('c', 'L', 'T', 'U', x[0], x[1]);
      case "trsv" -> BLAS.level2().trsv('c', 'U', 'T', 'N', x[0], x[1]);
      case "gemm" -> BLAS.level3().gemm('c', 'T', 'N', 2, x[0], x[1], 3, x[2]);
      case "symm" -> BLAS.level3().symm('c', 'R', 'U', 2, x[0], x[1], 3, x[2]);
      case "syrk" -> BLAS.level3().syrk('c', 'L', 'T', 2, x[0], 3, x[1]);
      case "syr2k" -> BLAS.level3().syr2k('c', 'U', 'N', 2, x[0], x[1], 3, x[2]);
      case "trmm" -> BLAS.level3().trmm('c', 'R', 'U', 'T', 'N', 2, x[0], x[1], x[1]);
      case "trsm" -> BLAS.level3().trsm('c', 'R', 'L', 'N', 'U', 2, x[0], x[1]);
      default -> throw new AssertionError(op + " is recorded and not checked");
    }
    return x[x.length - 1];
  }
}
