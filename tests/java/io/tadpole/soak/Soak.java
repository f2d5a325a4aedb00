package io.tadpole.soak;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;

/**
 * Mixed work on 32 threads, which share arrays while they close, compress and replace them. Every
 * result is checked, and native memory must return to its starting level.
 *
 * <p>Arguments: the seconds to run, and {@code platform} or {@code virtual} threads.
 */
public final class Soak {
  private static final int THREADS = 32;

  /** On the heap, just off it, and large enough for mapped pages and the engine's threads. */
  private static final int[] SIDES = {2, 6, 22, 23, 23, 64, 64, 300};

  /** A square matrix whose elements are all {@code value}, so that stale or reused memory shows. */
  private record Filled(INDArray array, int side, double value) {}

  private final AtomicReferenceArray<Filled> shared = new AtomicReferenceArray<>(THREADS / 2);
  private final LongAdder checked = new LongAdder();
  private final LongAdder lostRaces = new LongAdder();
  private volatile long end;

  private Soak() {}

  public static void main(String[] arguments) throws Exception {
    Environment engine = Nd4j.getEnvironment();
    long before = engine.liveBytes();
    Soak soak = new Soak();
    soak.run(
        Integer.parseInt(arguments[0]),
        arguments[1].equals("virtual")
            ? (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null)
            : Executors.newCachedThreadPool());
    engine.reclaim();
    expect("native bytes at the end", (double) engine.liveBytes(), (double) before);
    System.out.printf(
        "%d operations checked, %d met a closed array, peak %d MB, native bytes back at %d%n",
        soak.checked.sum(), soak.lostRaces.sum(), engine.peakBytes() / 1_000_000, before);
  }

  private void run(int seconds, ExecutorService threads) throws Exception {
    SplittableRandom seeds = new SplittableRandom(1);
    for (int slot = 0; slot < shared.length(); slot++) {
      shared.set(slot, filled(seeds));
    }
    end = System.nanoTime() + seconds * 1_000_000_000L;
    List<Future<?>> workers = new ArrayList<>();
    for (int thread = 0; thread < THREADS; thread++) {
      SplittableRandom random = seeds.split();
      workers.add(threads.submit(() -> work(random)));
    }
    threads.shutdown();
    for (Future<?> worker : workers) {
      worker.get();
    }
    for (int slot = 0; slot < shared.length(); slot++) {
      shared.set(slot, null);
    }
  }

  private static Filled filled(SplittableRandom random) {
    int side = SIDES[random.nextInt(SIDES.length)];
    int value = random.nextInt(1, 1000);
    return new Filled(
        Nd4j.createUninitialized(DataType.DOUBLE, side, side).assign(value), side, value);
  }

  private void work(SplittableRandom random) {
    try {
      while (System.nanoTime() < end) {
        if (random.nextInt(3) == 0) {
          try (Scope scope = Nd4j.scope()) {
            step(random, scope);
            // A virtual thread moves to another carrier here, with its scope open.
            Thread.yield();
            step(random, scope);
          }
        } else {
          step(random, null);
        }
      }
    } finally {
      end = System.nanoTime();
    }
  }

  private void step(SplittableRandom random, Scope scope) {
    int slot = random.nextInt(shared.length());
    Filled current = shared.get(slot);
    try {
      switch (current.array().wasClosed() ? 0 : random.nextInt(24)) {
        case 0 -> {
          // A scope may close the array under the other threads, or let it out.
          Filled next = filled(random);
          if (scope != null && random.nextBoolean()) {
            scope.keep(next.array());
          }
          shared.set(slot, next);
        }
        case 1 -> current.array().close();
        case 2 ->
            Nd4j.getCompressor().compressi(current.array(), random.nextBoolean() ? "ZSTD" : "NOOP");
        case 3 -> Nd4j.getCompressor().decompressi(current.array());
        default -> check(current, random);
      }
      checked.increment();
    } catch (IllegalStateException e) {
      if (!current.array().wasClosed() || !e.getMessage().contains("closed")) {
        throw e;
      }
      lostRaces.increment();
    }
  }

  private static void check(Filled filled, SplittableRandom random) {
    INDArray m = filled.array();
    double value = filled.value();
    int side = filled.side();
    int i = random.nextInt(side);
    switch (random.nextInt(10)) {
      case 0, 1 -> {
        for (int j = 0; j < side; j++) {
          expect("getDouble", m.getDouble(i, j), value);
        }
      }
      case 2 -> expectAll("putScalar", m.putScalar(i, i, value).getRow(i), value);
      case 3 -> expect("sumNumber", m.sumNumber().doubleValue(), value * side * side);
      case 4 -> expectAll("add", m.add(m.transpose()), 2 * value);
      case 5 -> expectAll("mmul", m.get(interval(0, 2), all()).mmul(m), value * value * side);
      case 6 -> expectAll("eval", Expression.of(m).mul(m).sqrt().mean(0), value);
      case 7 ->
          expectAll("dup", Transforms.abs(m.dup('f').negi(), false).castTo(DataType.INT), value);
      case 8 ->
          expectAll(
              "fromFlatBuffer", Nd4j.fromFlatBuffer(Nd4j.toFlatBuffer(m.getColumn(i))), value);
      default -> expect("toDoubleArray", m.toDoubleArray()[i * side], value);
    }
  }

  private static void expectAll(String what, INDArray actual, double expected) {
    expect(what, actual.minNumber().doubleValue(), expected);
    expect(what, actual.maxNumber().doubleValue(), expected);
  }

  private static void expect(String what, double actual, double expected) {
    if (actual != expected) {
      throw new AssertionError(what + ": " + actual + " instead of " + expected);
    }
  }
}
