import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.ND4JArraySizeException;
import io.tadpole.Nd4j;
import io.tadpole.internal.memory.Budget;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** What SegmentsTest runs, as a source file, since the other tests are compiled for JDK 17. */
public final class SegmentChecks {
  public static void main(String[] arguments) throws Exception {
    if (arguments.length > 0) {
      pastTwoGibibytes();
    } else {
      theManualsExample();
      aSegmentOutlivesItsArray();
      aConfinedArenaEndsInAnException();
      aSharedArenaIsClosedByTheArray();
      aSharedArenaCannotBeClosedDuringACall();
      oneCallHoldsManyArenas();
      whatCannotBeSharedIsRefused();
    }
    System.out.println("all hold");
  }

  private static void theManualsExample() {
    MemorySegment segment = Arena.ofAuto().allocate(JAVA_FLOAT, 6);
    INDArray matrix = Nd4j.wrapMemorySegment(segment, DataType.FLOAT, 2, 3).addi(1);
    MemorySegment row = matrix.getRow(1).asMemorySegment(MemorySegment.class);

    row.setAtIndex(JAVA_FLOAT, 2, 7);
    assertThat(segment.toArray(JAVA_FLOAT)).containsExactly(1, 1, 1, 1, 1, 7);
    assertThat(matrix.getFloat(1, 2)).isEqualTo(7);
  }

  private static void aSegmentOutlivesItsArray() {
    for (int length : new int[] {4, 1 << 20}) {
      MemorySegment tail;
      try (INDArray array = Nd4j.ones(DataType.FLOAT, length)) {
        tail = array.asMemorySegment(MemorySegment.class).asSlice(4L * (length - 1));
      }
      Budget.collect();
      Nd4j.zeros(DataType.FLOAT, length).assign(-1);
      assertThat(tail.toArray(JAVA_FLOAT)).containsExactly(1);
    }
  }

  private static void aConfinedArenaEndsInAnException() {
    INDArray array;
    try (Arena arena = Arena.ofConfined()) {
      array = Nd4j.wrapMemorySegment(arena.allocate(JAVA_FLOAT, 5000), DataType.FLOAT, 5000);
      assertThat(array.addi(2).getFloat(0)).isEqualTo(2);
      assertThatThrownBy(CompletableFuture.supplyAsync(array::sumNumber)::join)
          .hasMessageContaining("another thread");
    }
    assertThatThrownBy(array::sumNumber).hasMessageStartingWith("sumNumber: the array's arena");
    assertThatThrownBy(() -> array.getFloat(0)).isInstanceOf(IllegalStateException.class);
  }

  private static void aSharedArenaIsClosedByTheArray() throws InterruptedException {
    for (int round = 0; round < 20; round++) {
      Arena arena = Arena.ofShared();
      MemorySegment segment = arena.allocate(JAVA_FLOAT, 1 << 16);
      INDArray array =
          Nd4j.wrapMemorySegment(segment, DataType.FLOAT, new long[] {1 << 16}, 'c', arena::close)
              .addi(1);
      CountDownLatch summing = new CountDownLatch(1);
      CompletableFuture<Void> sums =
          CompletableFuture.runAsync(
              () -> {
                while (true) {
                  summing.countDown();
                  assertThat(array.sumNumber().intValue()).isEqualTo(1 << 16);
                }
              });
      summing.await();
      array.close();
      assertThatThrownBy(sums::join).hasMessageContaining("was closed");
      assertThat(arena.scope().isAlive()).isFalse();
    }
  }

  private static INDArray ones(Arena arena, int side) {
    ByteBuffer buffer = arena.allocate(JAVA_FLOAT, side * side).asByteBuffer();
    return Nd4j.wrap(buffer.order(ByteOrder.nativeOrder()), DataType.FLOAT, side, side).addi(1);
  }

  /** The product runs nearly all the time, so closing meets it well before 2000 rounds. */
  private static void aSharedArenaCannotBeClosedDuringACall() throws InterruptedException {
    int refusals = 0;
    for (int round = 0; round < 2000 && refusals < 5; round++) {
      Arena arena = Arena.ofShared();
      INDArray matrix = ones(arena, 200);
      Semaphore turns = new Semaphore(0);
      AtomicBoolean stop = new AtomicBoolean();
      CompletableFuture<Void> products =
          CompletableFuture.runAsync(
              () -> {
                while (!stop.get()) {
                  turns.release();
                  assertThat(matrix.mmul(matrix).minNumber().intValue()).isEqualTo(200);
                }
              });
      turns.acquire(2);
      Throwable refusal = catchThrowable(arena::close);
      if (refusal == null) {
        assertThatThrownBy(products::join).hasMessageContaining("mmul: the array's arena");
      } else {
        assertThat(refusal).isInstanceOf(IllegalStateException.class);
        refusals++;
        stop.set(true);
        products.join();
        arena.close();
      }
    }
    assertThat(refusals).isEqualTo(5);
  }

  private static void oneCallHoldsManyArenas() {
    List<INDArray> parts = Stream.generate(() -> ones(Arena.ofShared(), 2)).limit(65).toList();
    assertThat(Nd4j.vstack(parts.subList(0, 64)).sumNumber().intValue()).isEqualTo(256);
    assertThatThrownBy(() -> Nd4j.vstack(parts)).hasMessageContaining("65 shared arenas");
  }

  private static void whatCannotBeSharedIsRefused() {
    MemorySegment segment = Arena.ofAuto().allocate(16, 8);
    assertThatThrownBy(() -> Nd4j.wrapMemorySegment(segment.asSlice(1), DataType.FLOAT, 2))
        .hasMessageContaining("multiple of 4");
    assertThatThrownBy(() -> Nd4j.wrapMemorySegment(segment, DataType.FLOAT, 5))
        .hasMessageContaining("needs 20 bytes");
    assertThatThrownBy(
            () -> Nd4j.wrapMemorySegment(MemorySegment.ofArray(new float[2]), DataType.FLOAT, 2))
        .hasMessageContaining("Java heap");
    INDArray fixed = Nd4j.wrapMemorySegment(segment.asReadOnly(), DataType.FLOAT, 4);
    assertThatThrownBy(() -> fixed.addi(1)).hasMessageContaining("read-only");
    assertThat(fixed.asMemorySegment(MemorySegment.class).isReadOnly()).isTrue();
  }

  /** Touches few pages: the file has holes, and an array of zeros starts with none. */
  private static void pastTwoGibibytes() throws IOException {
    long length = 3L << 28;
    try (RandomAccessFile file = new RandomAccessFile("large", "rw")) {
      MemorySegment mapped =
          file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 4 * length, Arena.ofAuto());
      INDArray array = Nd4j.wrapMemorySegment(mapped, DataType.FLOAT, length);
      array.narrow(0, length - 2, 2).addi(3);
      assertThat(mapped.getAtIndex(JAVA_FLOAT, length - 1)).isEqualTo(3);
      array.asMemorySegment(MemorySegment.class).setAtIndex(JAVA_FLOAT, length - 1, 4);
      assertThat(array.getFloat(length - 1)).isEqualTo(4);
    }
    MemorySegment last;
    try (INDArray ours = Nd4j.zeros(DataType.FLOAT, length).putScalar(length - 1, 5)) {
      assertThatThrownBy(ours::asByteBuffer)
          .isInstanceOf(ND4JArraySizeException.class)
          .hasMessageContaining("asMemorySegment");
      last = ours.asMemorySegment(MemorySegment.class).asSlice(4 * (length - 1));
    }
    Budget.collect();
    assertThat(last.toArray(JAVA_FLOAT)).containsExactly(5);
  }
}
