package io.tadpole.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.memory.Budget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Direct buffers over arrays, and arrays over buffers that their owners free. */
class BufferSharingTest {
  private static ByteBuffer floats(int count, float value) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(4 * count).order(ByteOrder.nativeOrder());
    for (int i = 0; i < count; i++) {
      bytes.putFloat(4 * i, value);
    }
    return bytes;
  }

  private static INDArray borrowed(int count, Runnable release) {
    return Nd4j.wrap(floats(count, 1), DataType.FLOAT, new long[] {count}, 'c', release);
  }

  /** Frees what can be freed, and writes over it. */
  private static void reuseMemory(int length) {
    Budget.collect();
    for (int i = 0; i < 4; i++) {
      Nd4j.zeros(DataType.FLOAT, length).assign(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 512, 513, 300_000})
  void aWriteOnEitherSideShowsOnTheOtherAndInEarlierViews(int columns) {
    INDArray matrix = Nd4j.ones(DataType.FLOAT, 2, columns);
    INDArray row = matrix.getRow(1);
    ByteBuffer bytes = matrix.asByteBuffer();
    assertThat(bytes.isDirect()).isTrue();
    assertThat(bytes.order()).isEqualTo(ByteOrder.nativeOrder());
    assertThat(bytes.capacity()).isEqualTo(8 * columns);

    bytes.putFloat(4 * columns, 5);
    assertThat(row.getFloat(0)).isEqualTo(5);
    assertThat(matrix.sumNumber().doubleValue()).isEqualTo(2.0 * columns + 4);
    row.addi(1).putScalar(2, 9);
    assertThat(bytes.getFloat(4 * columns)).isEqualTo(6);
    assertThat(row.asByteBuffer().getFloat(8)).isEqualTo(9);
  }

  @ParameterizedTest
  @EnumSource(names = {"DOUBLE", "HALF", "LONG", "UINT16", "BYTE", "BOOL"})
  void wrappingTheBufferGivesTheArray(DataType type) {
    INDArray array = Nd4j.createFromArray(0, 1, 2, 3, 0, 5).castTo(type);
    assertThat(Nd4j.wrap(array.asByteBuffer(), type, 6)).isEqualTo(array);
    assertThat(Nd4j.zeros(type, 0, 3).asByteBuffer().capacity()).isZero();
  }

  @Test
  void anArrayOverTheSameMemoryIsKnownToOverlap() {
    INDArray array = Nd4j.arange(5000).castTo(DataType.FLOAT);
    INDArray twin = Nd4j.wrap(array.asByteBuffer(), DataType.FLOAT, 5000);
    INDArray expected = array.narrow(0, 0, 4999).dup();
    assertThat(array.narrow(0, 1, 4999).assign(twin.narrow(0, 0, 4999))).isEqualTo(expected);
  }

  @Test
  void elementsLieInTheArraysOrder() {
    INDArray turned = Nd4j.createFromArray(new int[][] {{1, 2, 3}, {4, 5, 6}}).transpose();
    assertThat(turned.ordering()).isEqualTo('f');
    assertThat(Nd4j.wrap(turned.asByteBuffer(), DataType.INT, turned.shape(), 'f', () -> {}))
        .isEqualTo(turned);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 2000, 1 << 20})
  void aSliceOutlivesCloseScopeAndCollection(int length) {
    INDArray closed = Nd4j.ones(DataType.FLOAT, length);
    FloatBuffer afterClose = closed.asByteBuffer().asFloatBuffer().slice(1, length - 1);
    assertThat(closed.getFloat(0)).isEqualTo(1);
    CompletableFuture.runAsync(closed::close).join();

    FloatBuffer afterScope;
    INDArray scoped;
    try (Scope unused = Nd4j.scope()) {
      scoped = Nd4j.ones(DataType.FLOAT, length);
      afterScope = scoped.asByteBuffer().asFloatBuffer();
      assertThat(scoped.getFloat(0)).isEqualTo(1);
    }
    FloatBuffer dropped = Nd4j.ones(DataType.FLOAT, length).asByteBuffer().asFloatBuffer();

    reuseMemory(length);
    assertThat(afterClose.get(length - 2)).isEqualTo(1);
    assertThat(afterScope.get(length - 1)).isEqualTo(1);
    assertThat(dropped.get(length - 1)).isEqualTo(1);
    assertThatThrownBy(() -> scoped.getFloat(0)).hasMessageContaining("scope ended");
    assertThatThrownBy(closed::asByteBuffer).hasMessageStartingWith("asByteBuffer: the array");
  }

  @Test
  void whatCannotBeSharedIsRefusedOrReadOnly(@TempDir Path directory) {
    assertThatThrownBy(() -> Nd4j.ones(3, 3).getColumn(1).asByteBuffer())
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContainingAll("asByteBuffer: ", "dup()");
    Path file = directory.resolve("ones.npy");
    Nd4j.save(Nd4j.ones(DataType.FLOAT, 5000), file);
    ByteBuffer mapped = Nd4j.memoryMap(file).asByteBuffer();
    Budget.collect();
    assertThat(mapped.isReadOnly()).isTrue();
    assertThat(mapped.getFloat(4 * 4999)).isEqualTo(1);
  }

  @Test
  void closeReleasesOnce() {
    AtomicInteger released = new AtomicInteger();
    INDArray array = borrowed(8, released::incrementAndGet);
    assertThat(array.getFloat(7)).isEqualTo(1);
    assertThat(released).hasValue(0);
    array.close();
    assertThat(released).hasValue(1);
    array.close();
    Budget.collect();
    assertThat(released).hasValue(1);

    borrowed(0, released::incrementAndGet).close();
    assertThat(released).hasValue(2);
  }

  @Test
  void releaseWaitsForViewsAndBuffers() {
    AtomicInteger released = new AtomicInteger();
    Object[] held = {borrowed(8, released::incrementAndGet).narrow(0, 2, 4)};
    Budget.collect();
    assertThat(released).hasValue(0);
    held[0] = ((INDArray) held[0]).asByteBuffer().asFloatBuffer();
    Budget.collect();
    assertThat(((FloatBuffer) held[0]).get(3)).isEqualTo(1);
    assertThat(released).hasValue(0);
    held[0] = "nothing";
    Budget.collect();
    assertThat(released).hasValue(1);
  }

  @Test
  void aRefusedWrapReleasesNothing() {
    AtomicInteger released = new AtomicInteger();
    assertThatThrownBy(
            () ->
                Nd4j.wrap(
                    floats(2, 0), DataType.FLOAT, new long[] {3}, 'c', released::incrementAndGet))
        .hasMessageStartingWith("wrap: the shape [3]");
    Budget.collect();
    assertThat(released).hasValue(0);
  }

  @Test
  void aReaderNeverSeesMemoryThatWasReleased() throws Exception {
    ExecutorService thread = Executors.newSingleThreadExecutor();
    AtomicInteger released = new AtomicInteger();
    int rounds = 100;
    for (int round = 0; round < rounds; round++) {
      ByteBuffer bytes = floats(4096, 1);
      Runnable spoil =
          () -> {
            bytes.putFloat(4 * 4095, Float.NaN);
            released.incrementAndGet();
          };
      INDArray array = Nd4j.wrap(bytes, DataType.FLOAT, new long[] {4096}, 'c', spoil);
      boolean byElement = round % 2 == 0;
      CountDownLatch reading = new CountDownLatch(1);
      Future<?> reader =
          thread.submit(
              () -> {
                while (true) {
                  reading.countDown();
                  assertThat(byElement ? array.getDouble(4095) : array.meanNumber().doubleValue())
                      .isEqualTo(1);
                }
              });
      reading.await();
      array.close();
      assertThatThrownBy(reader::get).cause().hasMessageContaining("was closed");
    }
    thread.shutdown();
    Budget.collect();
    assertThat(released).hasValue(rounds);
  }
}
