package io.tadpole.maths;

import static io.tadpole.DataType.BYTE;
import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static io.tadpole.DataType.INT;
import static io.tadpole.DataType.LONG;
import static io.tadpole.DataType.UBYTE;
import static io.tadpole.Nd4j.base;
import static io.tadpole.Nd4j.math;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.Decompositions;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.Images;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.loading.ChildJvm;
import io.tadpole.sparse.SparseArray;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A result whose type cannot hold it is refused or reported, and never silently wrong. */
class LostDigitsTest {
  private static INDArray of(DataType type, double... values) {
    return Nd4j.createFromArray(values).castTo(type);
  }

  private static void assertHolds(INDArray actual, DataType type, double... values) {
    assertThat(actual.dataType()).isEqualTo(type);
    assertThat(actual.toDoubleArray()).containsExactly(values);
  }

  private static void assertRefused(ThrowingCallable call, String op, String... words) {
    assertThatThrownBy(call)
        .isInstanceOf(ArithmeticException.class)
        .hasMessageStartingWith(op + ":")
        .hasMessageContainingAll(words);
  }

  @Test
  void aTotalThatDoesNotFitIsRefused() {
    INDArray pixels = of(UBYTE, 200, 100, 250);
    assertRefused(pixels::sum, "sum", "550", "sumNumber", "Np.sum");
    assertRefused(() -> Expression.of(pixels).sum(), "sum", "550");
    assertRefused(() -> SameDiff.create().constant(pixels).sum().eval(), "eval", "550");
    assertRefused(() -> SparseArray.fromDense(pixels).sum(), "sum", "550");
    assertRefused(() -> pixels.cumsum(0), "cumsum", "300");
    assertRefused(pixels::prod, "prod", "5000000", "prodNumber");
    INDArray classes = Nd4j.zeros(INT, 200);
    assertRefused(() -> math.confusionMatrix(classes, classes, BYTE), "confusionMatrix", "200");
    assertThat(pixels.sumNumber()).isEqualTo(550.0);
    assertThat(Nd4j.getBlasWrapper().dot(pixels, pixels)).isEqualTo(112_500);
    assertThat(of(INT, 2147483647, 2147483647).prodNumber()).isEqualTo(4611686014132420609L);
    assertHolds(of(UBYTE, 200, 55).sum(), UBYTE, 255);
  }

  @Test
  void oneTypeAndAChosenTargetWrap() {
    assertHolds(of(UBYTE, 200).add(of(UBYTE, 100)), UBYTE, 44);
    assertHolds(of(UBYTE, 200, 100).cumsumi(0), UBYTE, 200, 44);
    assertHolds(of(UBYTE, 200, 100).sum(Nd4j.zeros(UBYTE, 1)), UBYTE, 44);
    assertHolds(of(INT, 1).addi(of(LONG, 5e9)), INT, 705032705);
  }

  @Test
  void mixedTypesAreRightOrRefused() {
    assertRefused(() -> of(INT, 1).add(of(LONG, 5e9)), "add", "INT", "castTo", "Np.add");
    assertRefused(() -> Expression.of(of(INT, 1)).add(of(LONG, 5e9)).mul(0).eval(), "eval", "INT");
    assertHolds(of(INT, 1).add(of(LONG, 5)), INT, 6);
    assertHolds(math.mul(of(INT, 10, 20), of(DOUBLE, 0.5, 0.5)), DOUBLE, 5, 10);
    assertHolds(math.mul(of(INT, 10, 20), of(DOUBLE, 2, 3)), INT, 20, 60);
    assertHolds(Transforms.max(of(INT, 0, 2), of(FLOAT, 0.5, 0.5)), FLOAT, 0.5, 2);
    INDArray two = of(INT, 2).reshape(1, 1);
    assertHolds(Nd4j.nn().linear(two, two, of(FLOAT, 0.5)), FLOAT, 4.5);
    assertHolds(base().scatterMul(of(INT, 10, 20), of(INT, 1), of(DOUBLE, 0.5)), INT, 10, 10);
    assertRefused(
        () -> base().scatterAdd(of(INT, 10), of(INT, 0), of(DOUBLE, 0.5)), "scatterAdd", "castTo");
  }

  @Test
  void integersHaveNoFractionalPowersAndAFlooredRemainder() {
    assertRefused(() -> Transforms.pow(of(INT, 2, 4), -1), "pow", "floating-point exponent");
    assertHolds(Transforms.pow(of(INT, 2, 4), -1.0), DOUBLE, 0.5, 0.25);
    assertHolds(math.floorMod(of(INT, -5, 5), 3), INT, 1, 2);
    assertHolds(math.floorMod(of(DOUBLE, -5, 5), -3), DOUBLE, -2, -1);
  }

  @Test
  void aWiderResultGetsEveryDigit() {
    INDArray a = of(BYTE, 100);
    assertHolds(a.mul(a, Nd4j.zeros(INT, 1)), INT, 10_000);
    assertHolds(a.mul(1000, Nd4j.zeros(FLOAT, 1)), FLOAT, 100_000);
    assertHolds(Expression.of(a).square().eval(Nd4j.zeros(INT, 1)), INT, 10_000);
    INDArray matrix = a.reshape(1, 1);
    assertHolds(
        Nd4j.tensorMmul(matrix, matrix, Nd4j.zeros(INT, 1, 1), new int[][] {{1}, {0}}),
        INT,
        10_000);
    assertHolds(of(FLOAT, 1).add(of(DOUBLE, 1e-10), Nd4j.zeros(DOUBLE, 1)), DOUBLE, 1 + 1e-10);
    assertHolds(of(LONG, 1e9, 1e9 + 1).mean(Nd4j.zeros(DOUBLE, 1)), DOUBLE, 1e9 + 0.5);
  }

  @Test
  void integersCompareExactly() {
    assertThat(of(LONG, 1700000000, 1000000)).isNotEqualTo(of(LONG, 1700010000, 1000009));
  }

  @Test
  void longSumsAndLargeSquaresKeepTheirDigits() {
    INDArray tenths = Nd4j.zeros(FLOAT, 1_000_000).addi(0.1);
    assertHolds(base().segmentSum(tenths, Nd4j.zeros(INT, 1_000_000)), FLOAT, 100_000);
    assertThat(Transforms.cosineSim(of(FLOAT, 3e38, 3e38), of(FLOAT, 3e38, 3e38)))
        .isCloseTo(1, within(1e-6));
    INDArray rows = Nd4j.tile(of(FLOAT, 3e18, -3e18).reshape(1, 2), 9, 50);
    for (INDArray layout : List.of(rows, rows.dup('f'))) {
      assertThat(layout.std(false, 1).toFloatVector())
          .containsOnly(new float[] {(float) 3e18}, within(1e12f));
    }
  }

  @Test
  void aSixteenBitPngKeepsItsBits() throws IOException {
    BufferedImage grey = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
    grey.getRaster().setPixels(0, 0, 2, 1, new int[] {2784, 65535});
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(grey, "png", png);
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    assertThat(Images.fromSamples(read).shape()).containsExactly(1, 2, 1);
    assertHolds(Images.fromSamples(read), INT, 2784, 65535);
    assertHolds(Images.fromPixels(read, 1), INT, 11, 255);
    for (int type : new int[] {BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_BYTE_INDEXED}) {
      BufferedImage colour = new BufferedImage(1, 1, type);
      colour.setRGB(0, 0, 0xff336699);
      assertHolds(Images.fromSamples(colour), INT, 0x33, 0x66, 0x99);
    }
  }

  @Test
  void eyeAndArangeTakeAType() {
    assertHolds(Nd4j.eye(DOUBLE, 2), DOUBLE, 1, 0, 0, 1);
    assertHolds(Nd4j.arange(INT, 3), INT, 0, 1, 2);
    assertHolds(Nd4j.arange(LONG, 1 << 24, (1 << 24) + 2), LONG, 16777216, 16777217);
    assertHolds(Nd4j.arange(DOUBLE, 0, 0.25, 0.1), DOUBLE, 0, 0.1, 0.2);
  }

  @Test
  void narrowingIsWarnedOfOnce(@TempDir Path directory) throws Exception {
    String output = new ChildJvm(directory).withTestClassPath().run(Probe.class.getName());
    assertThat(output)
        .containsOnlyOnce("loses digits")
        .contains("sub: the result is FLOAT", "castTo", "-Dtadpole.strict=true")
        .doesNotContain("refused");
  }

  @Test
  void narrowingIsRefusedInStrictMode(@TempDir Path directory) throws Exception {
    String output =
        new ChildJvm(directory)
            .withTestClassPath()
            .options("-Dtadpole.strict=true")
            .run(Probe.class.getName());
    assertThat(output.lines().filter(line -> line.startsWith("refused ")))
        .containsExactly(
            "refused sub",
            "refused mmul",
            "refused eval",
            "refused einsum",
            "refused solve",
            "refused euclideanDistance",
            "refused mmul",
            "refused symmetricEigen");
  }

  /** Makes calls that narrow nothing by themselves, and then calls that do. */
  static final class Probe {
    private Probe() {}

    public static void main(String[] args) {
      INDArray narrow = Nd4j.eye(2);
      INDArray wide = Nd4j.eye(DOUBLE, 2);
      List<Supplier<Object>> calls =
          List.of(
              () -> wide.add(narrow).castTo(FLOAT).mul(0.1).addi(wide).assign(wide).gt(wide),
              () -> narrow.mmul(wide, narrow.dup()),
              () -> Expression.of(narrow).add(wide).eval(wide.dup()),
              () -> narrow.sub(wide),
              () -> narrow.mmul(wide),
              () -> Expression.of(narrow).add(wide).eval(),
              () -> Nd4j.einsum("ij,jk", narrow, wide),
              () -> Nd4j.linalg().solve(narrow, wide),
              () -> math.euclideanDistance(narrow, wide, 1),
              () -> SparseArray.fromDense(narrow).mmul(wide),
              () -> Decompositions.symmetricEigen(narrow, wide));
      for (Supplier<Object> call : calls) {
        try {
          System.out.println(call.get().getClass().getSimpleName());
        } catch (IllegalArgumentException e) {
          System.out.println("refused " + String.valueOf(e.getMessage()).split(":", -1)[0]);
        }
      }
    }
  }
}
