package io.tadpole.arrow;

import static java.util.concurrent.CompletableFuture.runAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CompletableFuture;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.Float8Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who sees a write, and what is left after a close. */
class SharingTest extends WithAllocator {
  // The system unmaps a freed block of this many doubles, so that a stale read would crash.
  private static final int LARGE = 5_000_000;

  private static Float8Vector sevens(int count, BufferAllocator owner) {
    Float8Vector vector = new Float8Vector("v", owner);
    vector.allocateNew(count);
    for (int i = 0; i < count; i++) {
      vector.set(i, 7);
    }
    vector.setValueCount(count);
    return vector;
  }

  private Float8Vector lend(INDArray array) {
    return (Float8Vector) ArrowArrays.toVector(array, "v", allocator);
  }

  private static void assertShared(INDArray array, Float8Vector vector) {
    array.addi(1);
    assertThat(vector.get(2)).isEqualTo(8);
    vector.set(1, -3);
    assertThat(array.getDouble(1)).isEqualTo(-3);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 10_000})
  void aWriteOnOneSideIsSeenOnTheOther(int count) {
    try (Float8Vector vector = sevens(count, allocator);
        INDArray array = ArrowArrays.toArray(vector)) {
      assertShared(array, vector);
    }
    INDArray array = Nd4j.zeros(DataType.DOUBLE, count).addi(7);
    try (Float8Vector vector = lend(array)) {
      assertShared(array, vector);
    }
  }

  @Test
  void aReadOnlyArrayIsCopied() {
    ByteBuffer bytes = ByteBuffer.allocateDirect(8).asReadOnlyBuffer();
    INDArray array = Nd4j.wrap(bytes.order(ByteOrder.nativeOrder()), DataType.DOUBLE, 1);
    try (Float8Vector vector = lend(array)) {
      vector.set(0, 5);
      assertThat(array.getDouble(0)).isZero();
    }
  }

  @Test
  void anArrayOutlivesItsVectorAndThenGivesTheMemoryBack() {
    Float8Vector vector = sevens(LARGE, allocator);
    try (Scope unused = Nd4j.scope()) {
      INDArray array = ArrowArrays.toArray(vector);
      runAsync(vector::close).join();
      assertThat(array.sumNumber().doubleValue()).isEqualTo(7.0 * LARGE);
      assertThat(allocator.getAllocatedMemory()).isPositive();
    }
    assertThat(allocator.getAllocatedMemory()).isZero();
    assertThat(ArrowArrays.toArray(vector).length()).isZero();
  }

  @Test
  void aVectorOutlivesItsArray() {
    try (Float8Vector vector = sevens(LARGE, allocator)) {
      INDArray array = ArrowArrays.toArray(vector);
      runAsync(array::close).join();
      assertThat(vector.get(LARGE - 1)).isEqualTo(7);
      assertThatIllegalStateException().isThrownBy(array::sumNumber);
    }
  }

  @Test
  void anAllocatorThatClosesEarlyThrowsAndFreesNothing() {
    BufferAllocator early = new RootAllocator();
    Float8Vector vector = sevens(LARGE, early);
    INDArray array = ArrowArrays.toArray(vector);
    vector.close();
    assertThatIllegalStateException().isThrownBy(early::close);
    assertThat(array.sumNumber().doubleValue()).isEqualTo(7.0 * LARGE);
  }

  @Test
  void lentMemoryOutlivesEitherSide() {
    INDArray array = Nd4j.zeros(DataType.DOUBLE, LARGE).addi(7);
    Float8Vector first = lend(array);
    runAsync(first::close).join();
    assertThat(array.getDouble(LARGE - 1)).isEqualTo(7);

    try (Float8Vector second = lend(array)) {
      runAsync(array::close).join();
      for (int i = 0; i < 3; i++) {
        System.gc();
        Nd4j.zeros(DataType.DOUBLE, LARGE).addi(1).close();
      }
      assertThat(second.get(0)).isEqualTo(7);
      assertThat(second.get(LARGE - 1)).isEqualTo(7);
    }
  }

  @Test
  void aCloseDuringAConversionOrASumEndsInValuesOrAnException() {
    int count = 20_000;
    for (int round = 0; round < 300; round++) {
      Float8Vector vector = sevens(count, allocator);
      INDArray early = ArrowArrays.toArray(vector);
      CompletableFuture<Void> closing = runAsync(early::close).thenRun(vector::close);
      try (INDArray late = ArrowArrays.toArray(vector)) {
        assertThat(late.sumNumber().doubleValue()).isIn(7.0 * count, 0.0);
        assertThat(early.sumNumber().doubleValue()).isEqualTo(7.0 * count);
      } catch (IllegalStateException e) {
        assertThat(e).hasMessageContaining("closed");
      }
      closing.join();
    }
  }

  @Test
  void aFreedBufferIsRefusedEveryTime() {
    ArrowBuf freed = allocator.buffer(8);
    freed.close();
    try (Holds holds = new Holds()) {
      for (int attempt = 0; attempt < 2; attempt++) {
        assertThatIllegalStateException().isThrownBy(() -> holds.hold("toArray", freed, 8));
      }
    }
  }
}
