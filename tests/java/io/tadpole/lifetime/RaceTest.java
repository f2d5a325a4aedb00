package io.tadpole.lifetime;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class RaceTest {
  /** On the heap, from the allocator, and mapped: each is released in its own way. */
  private static final int[] LENGTHS = {16, 2_000, 131_072};

  private record Filled(INDArray array, double value) {}

  private static void onThreads(int threads, IntConsumer body) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<?>> results = new ArrayList<>();
      for (int thread = 0; thread < threads; thread++) {
        int number = thread;
        results.add(pool.submit(() -> body.accept(number)));
      }
      for (Future<?> result : results) {
        result.get();
      }
    } finally {
      pool.shutdown();
    }
  }

  private static Filled filled(int round) {
    return new Filled(
        Nd4j.createUninitialized(DataType.DOUBLE, LENGTHS[round % LENGTHS.length]).assign(round),
        round);
  }

  private static void use(Filled filled, int way) {
    INDArray array = filled.array();
    switch (way) {
      case 1 -> assertThat(array.getDouble(-1)).isEqualTo(filled.value());
      case 2 -> array.putScalar(3, filled.value());
      default -> assertThat(array.sumNumber()).isEqualTo(filled.value() * (double) array.length());
    }
  }

  /** Memory that was freed too early would be reused for the next array, and show its value. */
  @Test
  void closesRacingWithReadsWritesAndOpsGiveTheValueOrAnException() throws Exception {
    AtomicReference<Filled> current = new AtomicReference<>(filled(1));
    AtomicBoolean done = new AtomicBoolean();
    AtomicLong used = new AtomicLong();
    AtomicLong refused = new AtomicLong();
    onThreads(
        4,
        thread -> {
          try {
            for (int round = 2;
                thread == 0
                    && !done.get()
                    && (round < 6000 || refused.get() < 100 || used.get() < 100);
                round++) {
              Filled old = current.get();
              use(old, 0);
              old.array().close();
              current.set(filled(round));
            }
            while (thread > 0 && !done.get()) {
              try {
                use(current.get(), thread);
                used.incrementAndGet();
              } catch (IllegalStateException e) {
                assertThat(e).hasMessageContaining("closed");
                refused.incrementAndGet();
                Thread.yield();
              }
            }
          } finally {
            done.set(true);
          }
        });
  }

  @Test
  void threadsThatWriteDifferentColumnsOfASmallArrayLoseNothing() throws Exception {
    INDArray shared = Nd4j.zeros(DataType.INT, 8, 4);
    onThreads(
        4,
        thread -> {
          INDArray column = shared.getColumn(thread);
          for (int i = 0; i < 20_000; i++) {
            column.addi(1);
          }
        });
    assertThat(shared.toIntArray()).containsOnly(20_000);
  }

  @Test
  void anArrayOutlivesACallThatHoldsItsLastReference() throws Exception {
    AtomicBoolean done = new AtomicBoolean();
    onThreads(
        2,
        thread -> {
          try {
            for (int i = 0; thread == 0 && i < 15; i++) {
              Nd4j.getEnvironment().reclaim();
              Nd4j.zeros(DataType.DOUBLE, 131_072).close();
            }
            for (int round = 2; thread == 1 && !done.get(); round += LENGTHS.length) {
              assertThat(filled(round).array().meanNumber()).isEqualTo((double) round);
            }
          } finally {
            done.set(true);
          }
        });
  }
}
