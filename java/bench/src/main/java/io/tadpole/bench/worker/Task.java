package io.tadpole.bench.worker;

import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;

/**
 * Work whose inputs are ready.
 *
 * @param compute the timed call
 * @param release frees a result, and is timed too
 * @param digest the numbers by which a result is compared with other libraries' results
 * @param <R> the result
 */
public record Task<R>(Callable<R> compute, Consumer<R> release, Function<R, double[]> digest) {
  private static final int SAMPLES = 500;

  /** Returns a task whose result is left to the garbage collector. */
  public static <R> Task<R> onHeap(Callable<R> compute, Function<R, double[]> digest) {
    return new Task<>(compute, result -> {}, digest);
  }

  /** Returns a task whose result is one number. */
  public static Task<Number> number(Callable<Number> compute) {
    return onHeap(compute, result -> sample(1, at -> result.doubleValue()));
  }

  /** Returns the length, then elements from all over a result, by their positions in c order. */
  public static double[] sample(long length, LongToDoubleFunction element) {
    double[] digest = new double[1 + (int) Math.min(length, SAMPLES)];
    digest[0] = (double) length;
    for (int i = 0; i < digest.length - 1; i++) {
      digest[1 + i] = element.applyAsDouble(length <= SAMPLES ? i : i * 2654435761L % length);
    }
    return digest;
  }

  public static double[] sample(float[] values) {
    return sample(values.length, at -> values[(int) at]);
  }

  public static double[] sample(double... values) {
    return sample(values.length, at -> values[(int) at]);
  }
}
