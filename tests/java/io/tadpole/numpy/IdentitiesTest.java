package io.tadpole.numpy;

import static io.tadpole.numpy.Keyword.axis;
import static io.tadpole.numpy.Keyword.fullMatrices;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.complex.ComplexArray;
import org.junit.jupiter.api.Test;

/** What a recording cannot hold: factors that are not unique, and sizes that take other paths. */
class IdentitiesTest {
  private final Generator rng = Np.defaultRng(7);

  private ComplexArray complex(long... shape) {
    return ComplexArray.of(rng.standardNormal(shape), rng.standardNormal(shape));
  }

  private static ComplexArray adjoint(ComplexArray stack) {
    return stack.conj().permute(0, 2, 1);
  }

  private static void assertClose(ComplexArray actual, ComplexArray expected) {
    assertThat(actual.shape()).isEqualTo(expected.shape());
    assertThat(Np.linalg.norm(actual.sub(expected)).getDouble(0))
        .isLessThanOrEqualTo(1e-13 * Np.linalg.norm(expected).getDouble(0));
  }

  private static void assertOrthonormal(ComplexArray columns) {
    long n = columns.shape()[2];
    INDArray identities = Nd4j.eye(n).castTo(DataType.DOUBLE).reshape(1, n, n).broadcast(2, n, n);
    assertClose(Np.matmul(adjoint(columns), columns), ComplexArray.of(identities));
  }

  @Test
  void factorsRebuildTheirMatrices() {
    for (long[] size : new long[][] {{1, 1}, {5, 5}, {9, 4}, {4, 9}, {20, 20}}) {
      ComplexArray rankOne = Np.matmul(complex(2, size[0], 1), complex(2, 1, size[1]));
      for (ComplexArray a : new ComplexArray[] {complex(2, size[0], size[1]), rankOne}) {
        ComplexSvdResult svd = Np.linalg.svd(a, fullMatrices(false));
        assertClose(Np.matmul(svd.u().mul(svd.s().reshape(2, 1, -1)), svd.vh()), a);
        assertOrthonormal(Np.linalg.svd(a).u());
        assertOrthonormal(Np.linalg.svd(a).vh());
        ComplexQrResult qr = Np.linalg.qr(a, "complete");
        assertClose(Np.matmul(qr.q(), qr.r()), a);
        assertOrthonormal(qr.q());
        ComplexArray h = Np.matmul(adjoint(a), a);
        ComplexEighResult eigh = Np.linalg.eigh(h, "U");
        ComplexArray v = eigh.eigenvectors();
        assertClose(Np.matmul(v.mul(eigh.eigenvalues().reshape(2, 1, -1)), adjoint(v)), h);
        assertOrthonormal(v);
      }
    }
  }

  @Test
  void realFactorsRebuildTheirMatrices() {
    INDArray a = rng.standardNormal(2, 7, 7);
    SvdResult svd = Np.linalg.svd(a);
    INDArray rebuilt = Np.matmul(svd.u().mul(svd.s().reshape(2, 1, 7)), svd.vh());
    assertClose(ComplexArray.of(rebuilt), ComplexArray.of(a));
    QrResult qr = Np.linalg.qr(a);
    assertClose(ComplexArray.of(Np.matmul(qr.q(), qr.r())), ComplexArray.of(a));
    EigResult eig = Np.linalg.eig(a);
    ComplexArray v = eig.eigenvectors();
    assertClose(Np.matmul(a, v), v.mul(eig.eigenvalues().reshape(2, 1, 7)));
    INDArray h = a.add(a.permute(0, 2, 1));
    EighResult eigh = Np.linalg.eigh(h);
    assertClose(
        ComplexArray.of(Np.matmul(h, eigh.eigenvectors())),
        ComplexArray.of(eigh.eigenvectors().mul(eigh.eigenvalues().reshape(2, 1, 7))));
  }

  @Test
  void realTransformsAreThoseOfComplexValues() {
    for (long[] shape : new long[][] {{2, 1 << 17}, {1, 131_074}, {300, 130}, {129, 255}}) {
      INDArray x = rng.standardNormal(shape);
      assertClose(Np.fft.fft(x), ComplexArray.of(x).fft());
      assertClose(ComplexArray.of(Np.fft.irfft(Np.fft.rfft(x), shape[1])), ComplexArray.of(x));
    }
  }

  @Test
  void columnsAreTransformedAsRowsAre() {
    for (long[] shape : new long[][] {{1, 256, 300}, {40, 20, 70}}) {
      ComplexArray z = complex(shape);
      ComplexArray byRows = z.permute(0, 2, 1).dup('c').fft().permute(0, 2, 1);
      assertClose(Np.fft.fft(z, axis(1)), byRows);
      assertClose(Np.fft.fft2(z.real()), ComplexArray.of(z.real()).fft(1).fft(2));
    }
  }

  @Test
  void aConvolutionMultipliesSpectra() {
    for (long[] lengths : new long[][] {{9900, 101}, {600, 425}}) {
      INDArray a = rng.standardNormal(lengths[0]);
      INDArray v = rng.standardNormal(lengths[1]);
      long n = lengths[0] + lengths[1] - 1;
      assertClose(Np.fft.fft(Np.convolve(a, v)), Np.fft.fft(a, n).mul(Np.fft.fft(v, n)));
    }
  }
}
