package io.tadpole.nd4j;

import static io.tadpole.nd4j.Nd4jArrays.toNd4j;
import static io.tadpole.nd4j.Nd4jArrays.toTadpole;
import static java.util.concurrent.CompletableFuture.runAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.compat.DataSet;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nd4j.graph.FlatArray;

class Nd4jArraysTest extends WithBackEnd {
  // The system unmaps a freed block of this many doubles, so that a stale read would crash.
  private static final int LARGE = 5_000_000;

  private static INDArray counting(DataType type, long... shape) {
    double[] values = new double[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    Arrays.setAll(values, i -> i);
    return Nd4j.create(values, shape, 'c').castTo(type);
  }

  /** Has ND4J's own kernels read an array. */
  private static double[] valuesOf(org.nd4j.linalg.api.ndarray.INDArray array) {
    return array.castTo(org.nd4j.linalg.api.buffer.DataType.DOUBLE).dup('c').data().asDouble();
  }

  @ParameterizedTest
  @EnumSource
  void everyTypeAndLayoutCrossesBothWays(DataType type) {
    INDArray cube = counting(type, 2, 3, 4);
    for (INDArray array :
        List.of(
            cube,
            cube.dup('f'),
            cube.permute(1, 2, 0),
            cube.slice(1),
            cube.slice(1).transpose(),
            cube.slice(1).getColumn(2),
            Nd4j.scalar(3.0).castTo(type),
            Nd4j.create(type, 0, 3),
            Nd4j.empty(type))) {
      var theirs = toNd4j(array);
      assertThat(theirs.dataType().name()).isEqualTo(type.name());
      assertThat(theirs.shape()).isEqualTo(array.shape());
      if (!array.isEmpty()) {
        assertThat(valuesOf(theirs)).isEqualTo(array.toDoubleArray());
      }
      INDArray back = toTadpole(theirs);
      assertThat(back.dataType()).isEqualTo(type);
      assertThat(back.shape()).isEqualTo(array.shape());
      assertThat(back.toDoubleArray()).isEqualTo(array.toDoubleArray());
    }
  }

  @ParameterizedTest
  @EnumSource
  void viewsOfNd4jsOwnMemoryComeOver(DataType type) {
    var cube =
        org.nd4j.linalg.factory.Nd4j.arange(24)
            .reshape(2, 3, 4)
            .castTo(org.nd4j.linalg.api.buffer.DataType.valueOf(type.name()));
    for (var view :
        List.of(
            cube,
            cube.dup('f'),
            cube.slice(0),
            cube.slice(1),
            cube.permute(2, 0, 1),
            cube.slice(1).transpose(),
            cube.slice(1).getColumn(2))) {
      assertThat(toTadpole(view).shape()).isEqualTo(view.shape());
      assertThat(toTadpole(view).toDoubleArray()).isEqualTo(valuesOf(view));
    }
  }

  @ParameterizedTest
  @ValueSource(chars = {'c', 'f'})
  void aWriteOnOneSideIsSeenOnTheOther(char order) {
    for (long rows : new long[] {2, 5000}) {
      INDArray ours = counting(DataType.FLOAT, rows, 3).dup(order);
      var theirs = toNd4j(ours);
      ours.addi(10);
      assertThat(theirs.getDouble(1, 0)).isEqualTo(13);
      theirs.getRow(1).muli(2);
      assertThat(ours.getRow(1).toIntVector()).containsExactly(26, 28, 30);
    }
  }

  @Test
  void aReadOnlyArrayIsCopiedInPieces() {
    ByteBuffer bytes = counting(DataType.DOUBLE, LARGE).asByteBuffer().asReadOnlyBuffer();
    INDArray ours = Nd4j.wrap(bytes.order(ByteOrder.nativeOrder()), DataType.DOUBLE, LARGE);
    var theirs = toNd4j(ours);
    assertThat(theirs.getDouble(LARGE - 1)).isEqualTo(LARGE - 1);
    assertThat(toTadpole(theirs).equalsExact(ours)).isTrue();
    theirs.assign(-1);
    assertThat(ours.getDouble(0)).isZero();
  }

  @Test
  void aViewOfASharedArrayOutlivesEverythingElse() {
    INDArray ours = Nd4j.zeros(DataType.DOUBLE, LARGE).addi(7);
    var view = toNd4j(ours).get(interval(10, LARGE)).reshape(10, -1).getRow(9);
    CompletableFuture<Void> closing = runAsync(ours::close);
    for (int i = 0; i < 4; i++) {
      assertThat(view.meanNumber().doubleValue()).isEqualTo(7);
      closing.join();
      System.gc();
      Nd4j.zeros(DataType.DOUBLE, LARGE).addi(1).close();
    }
    assertThatIllegalStateException()
        .isThrownBy(() -> toNd4j(ours))
        .withMessageStartingWith("toNd4j: ");
  }

  @Test
  void nd4jCannotCloseASharedArray() {
    INDArray ours = Nd4j.zeros(DataType.DOUBLE, LARGE).addi(7);
    var theirs = toNd4j(ours);
    assertThat(theirs.closeable()).isFalse();
    runAsync(theirs::close).join();
    assertThat(theirs.wasClosed()).isFalse();
    assertThat(theirs.meanNumber().doubleValue()).isEqualTo(7);
    assertThat(ours.getDouble(LARGE - 1)).isEqualTo(7);
    ours.close();
    assertThat(theirs.getDouble(LARGE - 1)).isEqualTo(7);
  }

  @Test
  void aCopyOutlivesACloseAndAWorkspace() {
    var theirs = org.nd4j.linalg.factory.Nd4j.ones(LARGE);
    INDArray copy = toTadpole(theirs);
    runAsync(theirs::close).join();
    assertThat(copy.getDouble(LARGE - 1)).isEqualTo(1);
    assertThatIllegalStateException()
        .isThrownBy(() -> toTadpole(theirs))
        .withMessageStartingWith("toTadpole: ");

    org.nd4j.linalg.api.ndarray.INDArray leaked;
    try (var unused =
        org.nd4j.linalg.factory.Nd4j.getWorkspaceManager().getAndActivateWorkspace("test")) {
      leaked = org.nd4j.linalg.factory.Nd4j.ones(3);
      copy = toTadpole(leaked);
    }
    assertThat(copy.toIntVector()).containsExactly(1, 1, 1);
    assertThatIllegalStateException()
        .isThrownBy(() -> toTadpole(leaked))
        .withMessageContaining("workspace");
  }

  @Test
  void textIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> toTadpole(org.nd4j.linalg.factory.Nd4j.create("a", "b")))
        .withMessageStartingWith("toTadpole: Tadpole has no UTF8");
  }

  @Test
  void dataSetsKeepTheirMasksAndNames() {
    INDArray features = counting(DataType.FLOAT, 2, 3, 4);
    INDArray labels = features.add(1);
    INDArray mask = counting(DataType.FLOAT, 2, 4);
    DataSet single = new DataSet(features, labels, null, mask);
    single.setLabelNames(List.of("a", "b", "c"));
    assertThat(valuesOf(toNd4j(single).getLabelsMaskArray())).isEqualTo(mask.toDoubleArray());
    DataSet back = toTadpole(toNd4j(single));
    assertThat(back.getFeatures()).isEqualTo(features);
    assertThat(back.getLabels()).isEqualTo(labels);
    assertThat(back.getFeaturesMaskArray()).isNull();
    assertThat(back.getLabelsMaskArray()).isEqualTo(mask);
    assertThat(back.getLabelNamesList()).containsExactly("a", "b", "c");
    assertThat(toTadpole(toNd4j(new DataSet())).isEmpty()).isTrue();

    MultiDataSet multi =
        new MultiDataSet(
            List.of(features, labels), List.of(labels), Arrays.asList(null, mask), List.of());
    assertThat(toNd4j(multi).getFeaturesMaskArray(1).shape()).containsExactly(2, 4);
    assertThat(toTadpole(toNd4j(multi))).isEqualTo(multi);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new MultiDataSet(List.of(features), List.of(), List.of(mask, mask), List.of()));
  }

  @Test
  void bothLibrariesWorkOnOneVersionOfFlatBuffers() {
    INDArray ours = counting(DataType.FLOAT, 2, 3);
    FlatBufferBuilder builder = new FlatBufferBuilder();
    builder.finish(toNd4j(ours).toFlatArray(builder));
    FlatArray message = FlatArray.getRootAsFlatArray(builder.dataBuffer());
    assertThat(toTadpole(org.nd4j.linalg.factory.Nd4j.createFromFlatArray(message)))
        .isEqualTo(Nd4j.fromFlatBuffer(Nd4j.toFlatBuffer(ours)));
  }
}
