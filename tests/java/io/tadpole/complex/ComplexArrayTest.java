package io.tadpole.complex;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against NumPy, as tests/reference/record_complex.py recorded it. */
class ComplexArrayTest {
  private static final Map<String, INDArray> NUMPY =
      Nd4j.loadAll(Path.of(System.getProperty("tadpole.root"), "tests/reference/complex.npz"));
  private static final Map<String, UnaryOperator<ComplexArray>> VIEWS =
      Map.of(
          "whole", z -> z,
          "stepped", z -> z.get(interval(1, 3), interval(0, 2, 4), interval(1, 3, 5)),
          "permuted", z -> z.permute(2, 0, 1),
          "empty", z -> z.get(all(), interval(2, 2)));

  @TempDir Path folder;

  private static ComplexArray recorded(String name) {
    return ComplexArray.of(NUMPY.get(name).slice(0, -1), NUMPY.get(name).slice(1, -1));
  }

  private static void assertClose(String name, INDArray actual, INDArray expected) {
    assertThat(actual.shape()).as(name).isEqualTo(expected.shape());
    double tolerance = actual.dataType() == DataType.DOUBLE ? 1e-13 : 1e-5;
    double[] values = actual.toDoubleArray();
    double[] wanted = expected.toDoubleArray();
    for (int i = 0; i < values.length; i++) {
      double room = Double.isFinite(wanted[i]) ? tolerance * Math.max(1, Math.abs(wanted[i])) : 0;
      assertThat(values[i]).as("%s at %d", name, i).isCloseTo(wanted[i], within(room));
    }
  }

  private static void assertRecorded(String name, ComplexArray actual) {
    assertClose(name, actual.real(), recorded(name).real());
    assertClose(name, actual.imag(), recorded(name).imag());
  }

  @Test
  void everyOpOnEveryViewTypeAndOrder() {
    for (DataType type : List.of(DataType.DOUBLE, DataType.FLOAT)) {
      for (char order : "cf".toCharArray()) {
        VIEWS.forEach(
            (name, take) ->
                check(name + ".", take.apply(recorded("cube").castTo(type).dup(order))));
      }
    }
  }

  private static void check(String name, ComplexArray a) {
    ComplexArray b = recorded(name + "other").castTo(a.dataType());
    long[] shape = a.shape();
    assertRecorded(name + "conj", a.conj());
    assertRecorded(name + "neg", a.neg());
    assertRecorded(name + "exp", a.exp());
    assertClose(name + "abs", a.abs(), NUMPY.get(name + "abs"));
    assertClose(name + "angle", a.angle(), NUMPY.get(name + "angle"));
    assertRecorded(name + "add", a.add(b));
    assertRecorded(name + "sub", a.sub(b));
    assertRecorded(name + "mul", a.mul(b));
    assertRecorded(name + "div", a.div(b));
    assertRecorded(name + "rdiv", b.div(a));
    assertRecorded(name + "scaled", a.mul(new ComplexNumber(0.5, -2)));
    assertRecorded(name + "mulReal", a.mul(b.real()));
    assertRecorded(name + "sum", a.sum());
    assertRecorded(name + "sum02", a.sum(0, 2));
    assertRecorded(name + "sum1", a.sum(1));
    assertRecorded(name + "mmul", a.get(point(1)).transpose().mmul(b));
    assertRecorded(name + "reshaped", a.reshape(shape[0] * shape[1], shape[2]));
    for (int axis = 0; axis < 3; axis++) {
      if (shape[axis] == 0) {
        assertThat(a.fft(axis).shape()).isEqualTo(shape);
      } else {
        assertRecorded(name + "fft" + axis, a.fft(axis));
        assertRecorded(name + "ifft" + axis, a.ifft(axis - 3));
      }
    }
  }

  @Test
  void infinitiesNanAndExtremeSizes() {
    ComplexArray z = recorded("special");
    assertClose("abs", z.abs(), NUMPY.get("special.abs"));
    assertClose("angle", z.angle(), NUMPY.get("special.angle"));
    assertRecorded("special.exp", z.exp());
    assertRecorded(
        "special.div",
        ComplexArray.of(Nd4j.createFromArray(2.0), Nd4j.createFromArray(-3.0)).div(z));
  }

  @Test
  void transformsOfAnyLength() {
    LongStream.of(1, 2, 7, 64, 97, 360, 1009, 4096, 10007, 3 << 15, 100003)
        .forEach(ComplexArrayTest::checkTransform);
  }

  @Test
  @Tag("large")
  void transformsOfAMillionPoints() {
    LongStream.of(1 << 20, 1000003).forEach(ComplexArrayTest::checkTransform);
  }

  private static void checkTransform(long length) {
    ComplexArray signal =
        ComplexArray.of(
            Nd4j.createFromArray(
                LongStream.range(0, length)
                    .mapToDouble(at -> (double) (at * at % 101 - 50))
                    .toArray()),
            Nd4j.createFromArray(
                LongStream.range(0, length)
                    .mapToDouble(at -> (double) (at * 7 % 31 - 15))
                    .toArray()));
    ComplexArray spectrum = signal.fft();
    ComplexArray single = signal.castTo(DataType.FLOAT).fft();
    double scale = 50 * Math.sqrt((double) length);
    for (int i = 0; i < 16; i++) {
      long bin = NUMPY.get("bins." + length).getLong(i);
      ComplexNumber wanted = recorded("spectrum." + length).getComplex(i);
      assertThat(spectrum.getComplex(bin).real()).isCloseTo(wanted.real(), within(1e-13 * scale));
      assertThat(spectrum.getComplex(bin).imag()).isCloseTo(wanted.imag(), within(1e-13 * scale));
      assertThat(single.getComplex(bin).imag()).isCloseTo(wanted.imag(), within(1e-5 * scale));
    }
    assertThat(spectrum.ifft().sub(signal).abs().maxNumber().doubleValue()).isLessThan(1e-11);
  }

  @Test
  void lanesOnSeveralThreadsEqualLanesAlone() {
    ComplexArray many = ComplexArray.of(Transforms.sqrt(counting(600, 64)));
    ComplexArray together = many.fft(0);
    for (int lane = 0; lane < 64; lane += 9) {
      assertThat(together.get(all(), point(lane)).imag().toDoubleArray())
          .isEqualTo(many.get(all(), point(lane)).fft().imag().toDoubleArray());
    }
  }

  @Test
  void partsAreInterleavedViewsThatWriteThrough() {
    ComplexArray z = ComplexArray.of(counting(2, 3), 'f');
    assertThat(z.ordering()).isEqualTo('f');
    assertThat(z.real().stride()).containsExactly(2, 4);
    assertThat(z.imag().offset()).isEqualTo(1);
    z.transpose().imag().getRow(2).assign(7);
    z.get(point(0)).putScalar(new long[] {0}, -1, -2);
    assertThat(z.getComplex(1, 2)).isEqualTo(new ComplexNumber(6, 7));
    assertThat(z.getComplex(0, 0)).hasToString("-1.0-2.0i");
    assertThat(z.sumNumber()).isEqualTo(new ComplexNumber(19, 12));
    assertThat(z.mul(2).ordering()).isEqualTo('f');
    assertThat(z.mmul(counting(3))).isEqualTo(z.mmul(ComplexArray.of(counting(3))));
    assertThat(z.dup('c')).isEqualTo(z).hasSameHashCodeAs(z);
    assertThat(z.dup().assign(z.get(point(1))).getComplex(0, 2)).isEqualTo(new ComplexNumber(6, 7));
    assertThat(ComplexArray.of(Nd4j.createFromArray(1, 2)).dataType()).isEqualTo(DataType.FLOAT);
    INDArray real = z.real();
    z.close();
    assertThatThrownBy(() -> real.getDouble(0)).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void filesAreNumpysByteForByte() throws IOException {
    for (String name : List.of("c16", "c8", "fortran", "scalar", "empty", "big", "real")) {
      int[] values = NUMPY.get("file." + name).toIntArray();
      byte[] bytes = new byte[values.length];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) values[i];
      }
      ComplexArray read = ComplexArray.load(Files.write(folder.resolve("in.npy"), bytes));
      assertRecorded("read." + name, read);
      read.save(folder.resolve("out.npy"));
      if (!name.equals("big") && !name.equals("real")) {
        assertThat(folder.resolve("out.npy")).hasBinaryContent(bytes);
      }
      Path cut = Files.write(folder.resolve("in.npy"), Arrays.copyOf(bytes, bytes.length - 1));
      assertThatThrownBy(() -> ComplexArray.load(cut)).isInstanceOf(ArrayFormatException.class);
    }
    VIEWS
        .values()
        .forEach(
            take -> {
              take.apply(recorded("cube")).save(folder.resolve("view.npy"));
              assertThat(ComplexArray.load(folder.resolve("view.npy")))
                  .isEqualTo(take.apply(recorded("cube")));
            });
  }

  @Test
  void badInputIsNamed() {
    ComplexArray z = ComplexArray.of(counting(2, 3));
    assertThatThrownBy(() -> ComplexArray.of(counting(2, 3), counting(3)))
        .hasMessageStartingWith(
            "of: the real part has the shape [2, 3] and the imaginary part [3]");
    assertThatThrownBy(() -> z.add(z.transpose()))
        .hasMessageStartingWith("add: the shapes [2, 3] and [3, 2] do not broadcast");
    assertThatThrownBy(() -> z.assign(z.transpose()))
        .hasMessageStartingWith("assign: the shape [3, 2] does not broadcast");
    assertThatThrownBy(() -> z.fft(2)).hasMessageStartingWith("fft: there is no axis 2 at rank 2");
    assertThatThrownBy(() -> z.get(all(), all(), point(0))).hasMessageContaining("too many");
    assertThatThrownBy(() -> z.castTo(DataType.INT))
        .hasMessageContaining("FLOAT or DOUBLE, not INT");
    assertThatThrownBy(() -> z.mmul(z)).hasMessageContaining("3 columns against 2 rows");
    assertThatThrownBy(() -> z.putScalar(new long[] {2, 0}, 1, 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(z.sumNumber()).isEqualTo(new ComplexNumber(21, 0));
  }

  @Test
  void productsHaveTheShapesAndTypesOfRealOnes() {
    long[][][] shapes = {{{3}, {3}}, {{2, 3}, {3}}, {{3}, {3, 2}}, {{1, 3}, {3}}, {{2, 0}, {0, 2}}};
    for (long[][] pair : shapes) {
      INDArray a = Nd4j.ones(DataType.FLOAT, pair[0]);
      INDArray b = Nd4j.ones(DataType.DOUBLE, pair[1]);
      INDArray real = a.mmul(b);
      // (1 + 2i)(1 + 3i) is -5 + 5i.
      ComplexArray product = ComplexArray.of(a, a.mul(2)).mmul(ComplexArray.of(b, b.mul(3)));
      assertThat(product).isEqualTo(ComplexArray.of(real.mul(-5), real.mul(5)));
      assertThat(product.dataType()).isEqualTo(real.dataType());
      assertThat(product.isView()).isFalse();
    }
  }

  @Test
  void oneIndexReadsWhatItWrote() {
    ComplexArray matrix = ComplexArray.of(Nd4j.zeros(2, 3)).putScalar(new long[] {1}, 4, 5);
    assertThat(matrix.getComplex(1)).isEqualTo(new ComplexNumber(4, 5));
    assertThat(matrix.real().getDoubleAsync(1).join()).isEqualTo(4);
  }
}
