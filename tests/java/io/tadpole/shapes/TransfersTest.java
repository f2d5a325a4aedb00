package io.tadpole.shapes;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.shapes.Checks.assertArray;
import static io.tadpole.shapes.Checks.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataBuffer;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Images;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.Nd4j;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TransfersTest {
  private final INDArray m = counting(3, 4);

  @Test
  void exportsGiveTheLogicalElementsOfAnyView() {
    for (Placement placement : Placement.values()) {
      INDArray x = placement.of(counting(2, 3));
      assertThat(x.toDoubleMatrix()).isEqualTo(new double[][] {{1, 2, 3}, {4, 5, 6}});
      assertThat(x.toIntMatrix()).isEqualTo(new int[][] {{1, 2, 3}, {4, 5, 6}});
      assertThat(x.castTo(DataType.HALF).reshape(2, 1, 3).toNestedArray())
          .isEqualTo(new float[][][] {{{1, 2, 3}}, {{4, 5, 6}}});
      assertThat(x.sub(2).mul(0.4).toBooleanArray())
          .containsExactly(true, false, true, true, true, true);
      long[] target = new long[6];
      x.copyTo(target);
      assertThat(target).containsExactly(1, 2, 3, 4, 5, 6);
    }
    assertThat(Nd4j.scalar(DataType.UBYTE, 200).toNestedArray()).isEqualTo((short) 200);
    assertThat(Nd4j.zeros(2, 0).toFloatMatrix()).isEqualTo(new float[2][0]);
    assertRefused(
        ND4JIllegalStateException.class,
        () -> m.ravel().toDoubleMatrix(),
        "toDoubleMatrix",
        "[12]");
    assertRefused(
        ND4JIllegalStateException.class, () -> m.copyTo(new float[11]), "copyTo", "11 values");
  }

  @Test
  void largeNestedDataComesBackWhole() {
    double[][] rows = new double[301][97];
    SplittableRandom random = new SplittableRandom(1);
    for (double[] row : rows) {
      Arrays.setAll(row, i -> random.nextDouble());
    }
    INDArray x = Nd4j.create(rows);
    assertThat(x.getDouble(300, 96)).isEqualTo(rows[300][96]);
    assertThat(Arrays.deepEquals(x.dup('f').toDoubleMatrix(), rows)).isEqualTo(true);
  }

  @Test
  void byteBuffersAreReadAndWrittenInTheirOwnOrder() {
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      for (ByteBuffer bytes : List.of(ByteBuffer.allocate(100), ByteBuffer.allocateDirect(100))) {
        m.transpose().copyTo(bytes.order(order).position(3));
        assertThat(bytes.position()).isEqualTo(99);
        assertThat(bytes.getDouble(11)).isEqualTo(5);
        assertArray(
            Nd4j.createFromBuffer(bytes.position(3), DataType.DOUBLE, 2, 2),
            "DOUBLE [2, 2]",
            1,
            5,
            9,
            2);
        assertThat(bytes.position()).isEqualTo(35);
        for (DataType type : DataType.values()) {
          m.castTo(type).copyTo(bytes.clear());
          assertThat(
                  Nd4j.zeros(type, 4, 3)
                      .transpose()
                      .copyFrom(bytes.flip())
                      .equalsExact(m.castTo(type)))
              .isEqualTo(true);
        }
      }
    }
  }

  @Test
  void typedBuffersAreCast() {
    IntBuffer ints = IntBuffer.allocate(3);
    m.getColumn(1).copyTo(ints);
    assertThat(ints.array()).containsExactly(2, 6, 10);
    m.getColumn(0).copyFrom(FloatBuffer.wrap(new float[] {-1, -2, -3}));
    assertArray(m.narrow(1, 0, 2), "DOUBLE [3, 2]", -1, 2, -2, 6, -3, 10);
    assertRefused(
        IllegalArgumentException.class,
        () -> m.copyFrom(DoubleBuffer.allocate(11)),
        "copyFrom",
        "12",
        "11");
    assertRefused(
        IllegalArgumentException.class,
        () -> m.copyTo(DoubleBuffer.allocate(12).asReadOnlyBuffer()),
        "copyTo",
        "read-only");
    assertRefused(
        IllegalArgumentException.class,
        () -> m.copyTo(CharBuffer.allocate(12)),
        "copyTo",
        "CharBuffer");
  }

  @Test
  void anAsynchronousReadSeesTheArrayAsItWas() {
    INDArray x = Nd4j.ones(200_000);
    CompletableFuture<float[]> values = x.toFloatArrayAsync();
    x.assign(2).close();
    assertThat(values.join()[199_999]).isEqualTo(1);
    assertThat(m.getDoubleAsync(1, 2).join()).isEqualTo(7);
  }

  @Test
  void aDataBufferIsSharedRawStorage() {
    DataBuffer column = m.getColumn(1).data();
    assertThat(column.asInt()).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertThat(column.offset()).isEqualTo(1);
    assertThat(column.sameUnderlyingData(m.data())).isEqualTo(true);
    assertThat(column.dup().sameUnderlyingData(m.data())).isEqualTo(false);
    assertThat(column.getDoublesAt(0, 4, 3)).containsExactly(2, 6, 10);
    assertThat(m.dup('f').data().getDoublesAt(0, 4)).containsExactly(1, 5, 9, 2);
    assertThat(Nd4j.createFromArray(1, 2).data().asBytes()).containsExactly(0, 0, 0, 1, 0, 0, 0, 2);
    assertThat(column.asNio().getDouble(8)).isEqualTo(3);
    column.put(4, -6);
    assertThat(m.getRow(1).putScalarUnsafe(2, -7).getDoubleUnsafe(1)).isEqualTo(-6);
    assertArray(Nd4j.create(m.getRow(1).data(), 2, 2), "DOUBLE [2, 2]", 5, -6, -7, 8);
    assertRefused(IllegalArgumentException.class, () -> column.getDouble(9), "getDouble", "9");
    assertRefused(
        IllegalArgumentException.class, () -> m.getDoubleUnsafe(12), "getDoubleUnsafe", "12");
    assertRefused(
        IllegalArgumentException.class, () -> Nd4j.create(column, 4, 4), "create", "buffer has 12");
    m.close();
    assertRefused(IllegalStateException.class, () -> column.getDouble(0), "closed");
  }

  @Test
  void anyViewCanBeRebuiltFromItsParts() {
    for (Placement placement : Placement.values()) {
      INDArray x = placement.of(counting(2, 3));
      assertArray(
          Nd4j.create(x.data(), x.shape(), x.stride(), x.offset(), x.ordering()),
          "DOUBLE [2, 3]",
          1,
          2,
          3,
          4,
          5,
          6);
    }
  }

  @Test
  void setDataSharesAnotherBuffer() {
    INDArray x = Nd4j.zeros(2, 2);
    x.setData(m.getRow(2).data());
    assertArray(x.putScalar(0, -1), "DOUBLE [2, 2]", -1, 10, 11, 12);
    assertThat(m.getDouble(2, 0)).isEqualTo(-1);
    assertRefused(
        IllegalArgumentException.class,
        () -> m.setData(Nd4j.createBuffer(3)),
        "setData",
        "needs 12");
  }

  @Test
  void imagesGoToChannelsAndBack() {
    int[] argb = {0x80010203, 0xfffafbfc};
    assertArray(Images.fromPixels(argb, 1, 2), "INT [1, 2, 3]", 1, 2, 3, 250, 251, 252);
    assertArray(Images.fromPixels(argb, 2, 1, 1), "INT [2, 1, 1]", 1, 250);
    BufferedImage image = Images.toImage(Images.fromPixels(argb, 1, 2, 4));
    assertThat(image.getRGB(0, 0, 2, 1, null, 0, 2)).isEqualTo(argb);
    assertArray(Images.fromPixels(image, 4), "INT [1, 2, 4]", 1, 2, 3, 128, 250, 251, 252, 255);
    assertThat(
            Images.toImage(Nd4j.create(new double[] {-5, 99.6, 300}, 1, 3))
                .getRGB(0, 0, 3, 1, null, 0, 3))
        .containsExactly(0xff000000, 0xff646464, 0xffffffff);
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSample(0, 0, 0, 100);
    assertArray(Images.fromPixels(grey, 1), "INT [1, 1, 1]", 100);
    assertRefused(
        IllegalArgumentException.class,
        () -> Images.fromPixels(argb, 1, 2, 0),
        "fromPixels",
        "1 to 4");
    assertRefused(
        IllegalArgumentException.class, () -> Images.fromPixels(image, -1), "fromPixels", "1 to 4");
    assertRefused(
        IllegalArgumentException.class,
        () -> Images.toImage(counting(2, 2, 2)),
        "toImage",
        "[2, 2, 2]");
  }
}
