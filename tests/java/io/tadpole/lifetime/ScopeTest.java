package io.tadpole.lifetime;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.NativeMemoryException;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.complex.ComplexArray;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two columns put an array on the Java heap, and 5000 in native memory; users must see no
 * difference.
 */
class ScopeTest {
  private final Environment environment = Nd4j.getEnvironment();

  @BeforeEach
  void dropOtherTestsArrays() {
    environment.reclaim();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void closingAnOwnerEndsItAndItsViews(int columns) {
    INDArray owner = counting(2, columns);
    INDArray view = owner.getRow(1);
    view.close();
    assertThat(view.getDouble(0)).isEqualTo(columns + 1);
    owner.close();
    owner.close();
    assertThat(view.wasClosed()).isTrue();
    assertThatIllegalStateException()
        .isThrownBy(() -> view.getDouble(0))
        .withMessageStartingWith("getDouble:");
    assertThatIllegalStateException().isThrownBy(() -> owner.putScalar(0, 1.0));
    assertThatIllegalStateException().isThrownBy(() -> counting(2, columns).add(view));
    assertThatIllegalStateException().isThrownBy(owner::transpose);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void aViewKeepsItsStorageAlive(int columns) {
    INDArray view = counting(2, columns).getRow(1);
    environment.reclaim();
    Nd4j.zeros(DataType.DOUBLE, 2, columns).close();
    assertThat(view.sub(columns)).isEqualTo(counting(columns));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void keepLeavesOneScopeAndDetachLeavesAll(int columns) {
    INDArray kept;
    INDArray detached;
    try (Scope outer = Nd4j.scope()) {
      INDArray temporary;
      try (Scope inner = Nd4j.scope()) {
        temporary = counting(2, columns);
        kept = inner.keep(temporary.add(1).getRow(0));
        detached = temporary.add(2).detach();
      }
      assertThatIllegalStateException()
          .isThrownBy(temporary::sumNumber)
          .withMessageContaining("scope.keep");
      assertThat(kept.getDouble(0)).isEqualTo(2);
      assertThat(outer.keep(detached).isAttached()).isFalse();
    }
    assertThat(kept.wasClosed()).isTrue();
    assertThat(detached.getDouble(0)).isEqualTo(3);
  }

  @Test
  void aScopeLeavesOlderArraysAndOtherThreadsAlone() {
    INDArray older = counting(2, 5000);
    INDArray view;
    INDArray foreign;
    try (Scope scope = Nd4j.scope()) {
      view = older.addi(1).getRow(0);
      foreign =
          CompletableFuture.supplyAsync(() -> counting(5000), task -> new Thread(task).start())
              .join();
      assertThatThrownBy(
              () ->
                  CompletableFuture.runAsync(scope::close, task -> new Thread(task).start()).join())
          .hasCauseInstanceOf(IllegalStateException.class);
    }
    assertThat(view).isEqualTo(foreign.add(1));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void aTaskScopeTakesOnlyWhatIsMadeWhileItIsEntered(int columns) {
    Executor elsewhere = task -> new Thread(task).start();
    Scope scope = Nd4j.taskScope();
    Supplier<INDArray> step =
        () -> {
          try (Scope.Visit unused = scope.enter()) {
            return counting(2, columns);
          }
        };
    INDArray here = step.get();
    INDArray between = counting(2, columns);
    INDArray there = CompletableFuture.supplyAsync(step, elsewhere).join();
    INDArray kept = scope.keep(CompletableFuture.supplyAsync(step, elsewhere).join());
    CompletableFuture.runAsync(scope::close, elsewhere).join();

    assertThat(here.wasClosed()).isTrue();
    assertThat(there.wasClosed()).isTrue();
    assertThat(kept).isEqualTo(between).isEqualTo(step.get());
  }

  @Test
  void aVisitIsLeftOnItsOwnThread() {
    try (Scope scope = Nd4j.taskScope();
        Scope.Visit visit = scope.enter()) {
      assertThatThrownBy(
              CompletableFuture.runAsync(visit::close, task -> new Thread(task).start())::join)
          .hasMessageContaining("must leave it");
    }
    assertThat(counting(2).isAttached()).isFalse();
  }

  @Test
  void aScopeReleasesComplexArrays() {
    long before = environment.liveBytes();
    ComplexArray dropped;
    ComplexArray kept;
    try (Scope scope = Nd4j.scope()) {
      dropped = ComplexArray.of(counting(5000));
      kept = dropped.add(dropped).keep(scope);
    }
    assertThat(dropped.wasClosed()).isTrue();
    assertThat(environment.liveBytes() - before).isEqualTo(80_000);
    assertThat(kept.real()).isEqualTo(counting(5000).mul(2));
  }

  @Test
  void nativeBytesAreCountedAndComeBackAtOnce() {
    long before = environment.liveBytes();
    environment.resetPeakBytes();
    try (Scope scope = Nd4j.scope()) {
      INDArray ones = Nd4j.ones(DataType.DOUBLE, 1000, 1000);
      INDArray twos = scope.keep(ones.add(1));
      assertThat(environment.liveBytes() - before).isEqualTo(16_000_000);
      twos.close();
      assertThat(environment.liveBytes() - before).isEqualTo(8 * ones.length());
    }
    assertThat(environment.liveBytes()).isEqualTo(before);
    assertThat(environment.peakBytes() - before).isEqualTo(16_000_000);
  }

  @Test
  void anOpenScopeDoesNotHoldUnreachableArrays() {
    long before = environment.liveBytes();
    try (Scope scope = Nd4j.scope()) {
      assertThat(Nd4j.ones(1_000_000).isAttached()).isTrue();
      environment.reclaim();
      assertThat(environment.liveBytes()).isEqualTo(before);
    }
  }

  @Test
  void aCollectionInsideAScopeDoesNotDelayItsRelease() {
    long before = environment.liveBytes();
    try (Scope scope = Nd4j.scope()) {
      for (int i = 0; i < 500; i++) {
        assertThat(Nd4j.ones(2000).isAttached()).isTrue();
      }
      System.gc();
    }
    assertThat(environment.liveBytes()).isLessThanOrEqualTo(before);
  }

  @Test
  void theLimitThrowsOnlyForReachableArraysAndTheNextCallWorks() {
    long limit = environment.memoryLimit();
    environment.setMemoryLimit(environment.liveBytes() + 10_000_000);
    try {
      for (int i = 0; i < 5; i++) {
        assertThat(Nd4j.ones(1_000_000).sumNumber()).isEqualTo(1e6);
      }
      assertThatThrownBy(() -> Nd4j.ones(3_000_000))
          .isInstanceOf(NativeMemoryException.class)
          .hasMessageContainingAll("ones:", "12000000", "setMemoryLimit");
      assertThat(Nd4j.ones(2_000_000).sumNumber()).isEqualTo(2e6);
    } finally {
      environment.setMemoryLimit(limit);
    }
  }

  @Test
  void memoryThatTheSystemRefusesIsAnException() {
    long limit = environment.memoryLimit();
    environment.setMemoryLimit(Long.MAX_VALUE);
    try {
      assertThatThrownBy(() -> Nd4j.zeros(1L << 58)).isInstanceOf(NativeMemoryException.class);
    } finally {
      environment.setMemoryLimit(limit);
    }
  }

  @Test
  void recycledMemoryNeverShowsInZeros() {
    Nd4j.ones(100_000).close();
    assertThat(Nd4j.zeros(100_000).any()).isFalse();
  }

  @Test
  void aSumOfASmallArrayAllocatesNoNativeMemory() {
    environment.resetPeakBytes();
    long before = environment.peakBytes();
    assertThat(counting(3, 4).sumNumber()).isEqualTo(78.0);
    assertThat(environment.peakBytes()).isEqualTo(before);
  }

  @Test
  void aWrappedBufferIsSharedBothWays() {
    ByteBuffer buffer =
        ByteBuffer.allocateDirect(24).order(ByteOrder.nativeOrder()).putFloat(20, 5);
    INDArray array = Nd4j.wrap(buffer, DataType.FLOAT, 2, 3).addi(1);
    assertThat(array.getDouble(1, 2)).isEqualTo(6);
    assertThat(buffer.getFloat(0)).isEqualTo(1);
    INDArray readOnly =
        Nd4j.wrap(buffer.asReadOnlyBuffer().order(ByteOrder.nativeOrder()), DataType.FLOAT, 6);
    assertThatIllegalStateException()
        .isThrownBy(() -> readOnly.addi(1))
        .withMessageContaining("read-only");
    assertThatIllegalStateException()
        .isThrownBy(() -> readOnly.putScalar(0, 1))
        .withMessageContaining("read-only");
    assertThatThrownBy(() -> Nd4j.wrap(buffer, DataType.FLOAT, 7)).hasMessageStartingWith("wrap:");
    assertThatThrownBy(() -> Nd4j.wrap(ByteBuffer.allocate(24), DataType.FLOAT, 6))
        .hasMessageContaining("allocateDirect");
    array.close();
    assertThat(buffer.getFloat(20)).isEqualTo(6);
  }
}
