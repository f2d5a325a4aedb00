package io.tadpole.bench.worker;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/** What a careful programmer writes without a library: loops over flat arrays, on one thread. */
public final class Loops implements Library {
  @Override
  public String describe() {
    return "plain loops on Java " + Runtime.version();
  }

  @Override
  public void setThreads(int threads) {}

  @Override
  public Task<?> prepare(Spec spec) {
    Operand first = spec.operand(0);
    float[] a = first.toFloats();
    return switch (spec.kind()) {
      case "add" -> {
        float[] b = spec.operand(1).toFloats();
        yield of(a, x -> add(x, b));
      }
      case "mmul" -> {
        float[] b = spec.operand(1).toFloats();
        int inner = first.size(1);
        yield of(a, x -> multiply(x, b, inner));
      }
      case "fused" -> {
        float[] b = spec.operand(1).toFloats();
        float[] c = spec.operand(2).toFloats();
        yield of(a, x -> fused(x, b, c));
      }
      case "copyTo", "copyFrom" -> {
        float[] target = new float[a.length];
        yield of(
            a,
            x -> {
              System.arraycopy(x, 0, target, 0, x.length);
              return target;
            });
      }
      case "sum" -> Task.number(() -> sum(a));
      case "exp" -> of(a, Loops::exp);
      case "sort" -> of(a, Loops::sorted);
      case "randn" -> {
        SplittableRandom random = new SplittableRandom(1);
        yield Task.onHeap(() -> normal(random, a.length), Loops::moments);
      }
      case "getDouble" -> {
        double[][] rows = rows(first);
        yield Task.number(() -> read(rows));
      }
      case "putScalar" -> {
        double[][] rows = rows(first);
        yield Task.onHeap(
            () -> write(rows),
            done -> Task.sample(Arrays.stream(done).flatMapToDouble(Arrays::stream).toArray()));
      }
      default -> throw spec.unknown();
    };
  }

  private static Task<?> of(float[] a, UnaryOperator<float[]> op) {
    return Task.onHeap(() -> op.apply(a), Task::sample);
  }

  private static float[] add(float[] a, float[] b) {
    float[] out = new float[a.length];
    for (int i = 0; i < out.length; i++) {
      out[i] = a[i] + b[i];
    }
    return out;
  }

  private static float[] multiply(float[] a, float[] b, int inner) {
    int rows = a.length / inner;
    int columns = b.length / inner;
    float[] out = new float[rows * columns];
    for (int i = 0; i < rows; i++) {
      for (int k = 0; k < inner; k++) {
        float factor = a[i * inner + k];
        for (int j = 0; j < columns; j++) {
          out[i * columns + j] += factor * b[k * columns + j];
        }
      }
    }
    return out;
  }

  private static float[] fused(float[] a, float[] b, float[] c) {
    float[] out = new float[a.length];
    for (int i = 0; i < out.length; i++) {
      out[i] = (float) Math.tanh(a[i] * b[i] + c[i]);
    }
    return out;
  }

  private static double sum(float[] a) {
    double sum = 0;
    for (float value : a) {
      sum += value;
    }
    return sum;
  }

  private static float[] exp(float[] a) {
    float[] out = new float[a.length];
    for (int i = 0; i < out.length; i++) {
      out[i] = (float) Math.exp(a[i]);
    }
    return out;
  }

  private static float[] sorted(float[] a) {
    float[] out = a.clone();
    Arrays.sort(out);
    return out;
  }

  private static float[] normal(SplittableRandom random, int count) {
    float[] out = new float[count];
    for (int i = 0; i < count; i++) {
      out[i] = (float) random.nextGaussian();
    }
    return out;
  }

  private static double[] moments(float[] a) {
    double squares = 0;
    for (float value : a) {
      squares += value * value;
    }
    return Task.sample(sum(a) / a.length, Math.sqrt(squares / a.length));
  }

  private static double[][] rows(Operand matrix) {
    double[] values = matrix.toDoubles();
    double[][] rows = new double[matrix.size(0)][];
    int columns = matrix.size(1);
    Arrays.setAll(rows, row -> Arrays.copyOfRange(values, row * columns, (row + 1) * columns));
    return rows;
  }

  private static double read(double[][] rows) {
    double sum = 0;
    for (double[] row : rows) {
      for (double value : row) {
        sum += value;
      }
    }
    return sum;
  }

  private static double[][] write(double[][] rows) {
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows[i].length; j++) {
        rows[i][j] = i - j;
      }
    }
    return rows;
  }
}
