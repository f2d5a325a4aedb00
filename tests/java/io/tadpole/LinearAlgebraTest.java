package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/**
 * What is overwritten, returned and refused. Values of four decimals are those that ND4J 1.0.0-M2.1
 * prints.
 */
class LinearAlgebraTest {
  private final Lapack lapack = Nd4j.getNDArrayFactory().lapack();
  private final INDArray general = matrix(3, 1, 2, 3, 4, 5, 6, 7, 8, 10);
  private final INDArray symmetric = matrix(3, 4, 1, 2, 1, 5, 0, 2, 0, 6);
  private final INDArray tall = matrix(3, 1, 2, 3, 5, 7, 4);
  private final INDArray data = matrix(5, 1, 2, 0, 3, 5, 1, 7, 4, 1, 2, 9, 3, 4, 4, 8);

  private static INDArray matrix(long rows, double... values) {
    return Nd4j.create(values, rows, values.length / rows);
  }

  private static INDArray zeros(long... shape) {
    return Nd4j.zeros(DataType.DOUBLE, shape);
  }

  private static void assertNear(INDArray actual, INDArray expected) {
    assertThat(actual.shape()).containsExactly(expected.shape());
    assertThat(actual.toDoubleArray()).containsExactly(expected.toDoubleArray(), within(1e-12));
  }

  private static void assertPrints(INDArray actual, double... expected) {
    assertThat(actual.toDoubleArray()).containsExactly(expected, within(1e-4));
  }

  @Test
  void onlyThePseudoInverseWorksInPlace() {
    INDArray a = counting(2, 2);
    assertNear(InvertMatrix.invert(a, true), matrix(2, -2, 1, 1.5, -0.5));
    assertNear(a, counting(2, 2));
    assertThat(InvertMatrix.pinvert(a, true)).isSameAs(a);
    assertNear(a, matrix(2, -2, 1, 1.5, -0.5));
  }

  @Test
  void integersGiveFloatsAndCannotTakeThem() {
    INDArray integers = counting(2, 2).castTo(DataType.INT);
    assertThat(InvertMatrix.invert(integers, false).dataType()).isEqualTo(DataType.FLOAT);
    assertThatThrownBy(() -> InvertMatrix.pinvert(integers, true))
        .hasMessageContainingAll("pinvert", "INT", "castTo");
    assertNear(integers, counting(2, 2));
  }

  @Test
  void oneSidedInversesNeedFullRankOnTheirSide() {
    assertNear(InvertMatrix.pLeftInvert(tall, false).mmul(tall), matrix(2, 1, 0, 0, 1));
    assertNear(
        tall.transpose().mmul(InvertMatrix.pRightInvert(tall.transpose(), false)),
        matrix(2, 1, 0, 0, 1));
    assertThatThrownBy(() -> InvertMatrix.pRightInvert(tall, false))
        .hasMessageContainingAll("pRightInvert", "rank 2");
    assertThatThrownBy(() -> InvertMatrix.pinvert(tall, true))
        .hasMessageContainingAll("[2, 3]", "[3, 2]");
  }

  @Test
  void errorsNameTheCallAndTheReason() {
    assertThatThrownBy(() -> InvertMatrix.invert(counting(3, 3), false))
        .isInstanceOf(ND4JIllegalStateException.class)
        .hasMessageContainingAll("invert", "singular");
    assertThatThrownBy(() -> InvertMatrix.invert(tall, false))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("square", "[3, 2]");
    assertThatThrownBy(() -> Nd4j.linalg.cholesky(matrix(2, 1, 2, 2, 1)))
        .hasMessageContainingAll("cholesky", "not positive definite");
    assertThatThrownBy(() -> Decompositions.svd(matrix(1, 1, Double.NaN)))
        .hasMessageContainingAll("svd", "[0, 1]", "NaN");
    assertThatThrownBy(() -> Nd4j.linalg.solve(general, counting(2)))
        .hasMessageContainingAll("solve", "3 rows", "[2]");
    assertThatThrownBy(() -> lapack.syev('V', 'X', symmetric, zeros(3)))
        .hasMessageContainingAll("syev", "uplo", "'X'");
    assertThatThrownBy(() -> Nd4j.einsum("ij,jk", tall, tall))
        .hasMessageContainingAll("einsum", "index j", "size 2", "size 3");
    for (String equation :
        new String[] {
          "i", "ij,jk", "ij->k", "ij->ii", "i1", "i.j", "ij->i->j", "...i...", "éj", ""
        }) {
      assertThatThrownBy(() -> Nd4j.einsum(equation, tall))
          .as(equation)
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void einsumNeverReturnsItsOperand() {
    Nd4j.einsum("ij->ij", general).assign(0);
    assertThat(general.getDouble(2, 2)).isEqualTo(10);
  }

  @Test
  void recordsHoldFactorsThatRebuildTheMatrix() {
    Decompositions.Svd svd = Decompositions.svd(tall);
    assertNear(svd.component1().mul(svd.component2()).mmul(svd.component3()), tall);
    Decompositions.Qr qr = Decompositions.qr(tall, true);
    assertNear(qr.component1().mmul(qr.component2()), tall);
    Decompositions.Lu lu = Decompositions.lu(general);
    assertPrints(lu.component3(), 2, 0, 1);
    assertNear(lu.component1().mmul(lu.component2()), matrix(3, 7, 8, 10, 1, 2, 3, 4, 5, 6));
    Decompositions.Eigensystem plain = Decompositions.symmetricEigen(symmetric);
    assertNear(symmetric.mmul(plain.component2()), plain.vectors().mul(plain.component1()));
    INDArray b = matrix(3, 2, 1, 0, 1, 3, 0, 0, 0, 1);
    Decompositions.Eigensystem paired = Decompositions.symmetricEigen(symmetric, b);
    assertNear(symmetric.mmul(paired.vectors()), b.mmul(paired.vectors()).mul(paired.values()));
  }

  @Test
  void eigenvaluesHaveRealAndImaginaryColumns() {
    INDArray[] parts = Nd4j.linalg.eig(matrix(2, 1, -2, 3, 1));
    assertPrints(Transforms.abs(parts[0]), 1, 2.4495, 1, 2.4495);
    assertThat(parts[0].shape()).containsExactly(2, 2);
    assertThat(parts[1].shape()).containsExactly(2, 2, 2);
  }

  @Test
  void symmetricEigenvaluesLeaveTheVectorsInTheirArgument() {
    INDArray vectors = symmetric.dup();
    assertPrints(Eigen.symmetricGeneralizedEigenvalues(vectors, false), 2.4711, 5.1674, 7.3615);
    assertNear(vectors, symmetric);
    INDArray values = Eigen.symmetricGeneralizedEigenvalues(vectors);
    assertNear(symmetric.mmul(vectors), vectors.mul(values));
  }

  @Test
  void gesvdFillsFullOrThinFactors() {
    for (INDArray a : new INDArray[] {tall, tall.transpose()}) {
      for (long size : new long[] {2, 3}) {
        INDArray s = zeros(1, 2);
        INDArray u = zeros(a.rows(), Math.min(size, a.rows()));
        INDArray vt = zeros(Math.min(size, a.columns()), a.columns()).dup('f');
        lapack.gesvd(a, s, u, vt);
        assertPrints(s, 9.8763, 2.5414);
        assertNear(u.narrow(1, 0, 2).mul(s).mmul(vt.narrow(0, 0, 2)), a);
      }
    }
    INDArray s = zeros(2);
    assertThatThrownBy(() -> lapack.gesvd(tall, s, null, zeros(3, 3)))
        .hasMessageContainingAll("gesvd", "[2, 2]", "[3, 3]");
    assertPrints(s, 0, 0);
    lapack.gesvd(tall, s, null, null);
    assertPrints(s, 9.8763, 2.5414);
  }

  @Test
  void getrfPacksFactorsThatCanBeTakenApart() {
    INDArray packed = general.dup();
    INDArray pivots = lapack.getrf(packed);
    assertNear(pivots, matrix(1, 3, 3, 3));
    assertNear(lapack.getPFactor(3, pivots), matrix(3, 0, 1, 0, 0, 0, 1, 1, 0, 0));
    assertPrints(lapack.getLFactor(packed), 1, 0, 0, 0.1429, 1, 0, 0.5714, 0.5, 1);
    assertPrints(lapack.getUFactor(packed), 7, 8, 10, 0, 0.8571, 1.5714, 0, 0, -0.5);
  }

  @Test
  void geqrfLeavesQInItsArgument() {
    INDArray q = tall.dup();
    INDArray r = zeros(2, 2);
    lapack.geqrf(q, r);
    assertPrints(r, 7.6811, 5.8585, 0, 3.2677);
    assertNear(q.mmul(r), tall);
  }

  @Test
  void potrfAndSyevReadOneTriangle() {
    INDArray a = matrix(2, 4, 9, 1, 5);
    INDArray values = zeros(2);
    assertThat(lapack.syev('N', 'U', a, values)).isZero();
    assertPrints(values, -4.5139, 13.5139);
    INDArray vectors = a.dup();
    Nd4j.getBlasWrapper().syev('V', 'L', vectors, values);
    assertNear(vectors.mul(values).mmul(vectors.transpose()), matrix(2, 4, 1, 1, 5));
    INDArray upper = a.transpose().dup('c');
    lapack.potrf(a, true);
    lapack.potrf(upper, false);
    assertPrints(a, 2, 0, 0.5, 2.1794);
    assertPrints(upper, 2, 0.5, 0, 2.1794);
  }

  @Test
  void vectorOperationsReturnWhatTheyWrote() {
    BlasWrapper blas = Nd4j.getBlasWrapper();
    INDArray x = matrix(1, 2, -6, 3);
    INDArray y = counting(3);
    assertThat(
            new double[] {
              blas.dot(x, y),
              blas.nrm2(x),
              blas.asum(x),
              blas.iamax(x),
              blas.level1().iamin(x),
              blas.level1().dot(2, 1, x, y)
            })
        .containsExactly(-1, 7, 11, 1, 0, -10);
    assertPrints(blas.axpy(2f, x, y), 5, -10, 9);
    assertPrints(blas.swap(x, y), 2, -6, 3);
    assertPrints(blas.scal(2, x), 10, -20, 18);
    assertPrints(blas.gemv(2, general, x, 1, y), 50, 90, 183);
    assertThat(blas.copy(x, y)).isSameAs(y);
    assertPrints(y, 10, -20, 18);
    assertThatThrownBy(() -> blas.axpy(1, x, counting(4)))
        .hasMessageContainingAll("axpy", "[1, 3]", "[4]");
    assertThatThrownBy(() -> blas.level1().scal(4, 1, x)).hasMessageContainingAll("scal", "n is 4");
  }

  @Test
  void principalComponentsFollowNd4j() {
    PCA pca = new PCA(data);
    assertPrints(pca.getMean(), 3.4, 4.8, 2.6);
    assertPrints(pca.getCovarianceMatrix().getRow(0), 4.24, -0.52, 0.76);
    assertPrints(pca.getEigenvalues(), 0.1150, 0.1849, 0.2676);
    assertPrints(pca.getEigenvectors().getColumn(0), 0.1266, 0.2980, 0.9461);
    assertPrints(Transforms.abs(pca.convertToComponents(counting(1, 3))), 0.76, 1.2269, 3.4172);
    assertThat(pca.estimateVariance(counting(1, 3), 2)).isCloseTo(0.151373, within(1e-6));
    assertNear(pca.convertBackToFeatures(pca.convertToComponents(data)), data);
    assertNear(PCA.pca(data, 2, true), pca.convertToComponents(data).narrow(1, 0, 2));
    double[] shares = {0.3, 0.5, 0.7, 0.8, 1};
    for (int i = 0; i < shares.length; i++) {
      assertThat(PCA.pca2(data, shares[i]).columns()).isEqualTo(new int[] {1, 2, 2, 3, 3}[i]);
      assertThat(PCA.pca_factor(data, shares[i], true).columns())
          .isEqualTo(new int[] {1, 2, 3, 3, 3}[i]);
    }
    assertThat(PCA.pca_factor(data.transpose(), 5, false).shape()).containsExactly(5, 5);
    assertThatThrownBy(() -> PCA.pca(data, 4, true))
        .hasMessageContainingAll("pca", "4 components", "3 features");
  }

  @Test
  void samplesHaveTheMomentsOfTheData() {
    PCA pca = new PCA(data);
    Nd4j.getRandom().setSeed(1);
    INDArray[] moments = PCA.covarianceMatrix(pca.generateGaussianSamples(10_000));
    assertThat(moments[0].toDoubleArray())
        .containsExactly(pca.getCovarianceMatrix().toDoubleArray(), within(0.6));
    assertThat(moments[1].toDoubleArray())
        .containsExactly(pca.getMean().toDoubleArray(), within(0.15));
  }

  @Test
  void diagonalsAndTriangles() {
    assertPrints(Nd4j.linalg.diag(counting(2)), 1, 0, 0, 2);
    assertPrints(Nd4j.linalg.diag_part(general), 1, 5, 10);
    assertPrints(Nd4j.linalg.tri(2, 3), 1, 0, 0, 1, 1, 0);
    assertThat(Nd4j.linalg.tri(DataType.INT, 2, 3, 1))
        .isEqualTo(matrix(2, 1, 1, 0, 1, 1, 1).castTo(DataType.INT));
    assertPrints(Nd4j.linalg.triu(counting(2, 2)), 1, 2, 0, 4);
    assertPrints(Nd4j.linalg.triu(general, 1), 0, 2, 3, 0, 0, 6, 0, 0, 0);
  }
}
