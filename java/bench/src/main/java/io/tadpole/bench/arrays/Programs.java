package io.tadpole.bench.arrays;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.bench.worker.Operand;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.examples.CosineSearch;
import io.tadpole.examples.DigitNetwork;
import io.tadpole.examples.EncoderLayer;
import io.tadpole.examples.KMeans;
import io.tadpole.examples.KalmanFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The example programs, with a scope around each step, or with nothing ever closed. */
final class Programs {
  private Programs() {}

  static Task<?> prepare(Spec spec, Inputs inputs) throws IOException {
    Consumer<Runnable> step = spec.closes() ? Dialect.scopes() : Runnable::run;
    if (spec.kind().equals("digits")) {
      return digits(inputs, step);
    }
    INDArray data = inputs.array(spec.operand(0));
    return switch (spec.kind()) {
      case "encoder" -> encoder(spec, data, inputs, step);
      case "kmeans" -> kMeans(spec, data, step);
      case "search" -> search(data, inputs.array(spec.operand(1)), step);
      case "kalman" -> kalman(data, step);
      default -> throw spec.unknown();
    };
  }

  /** The demo's loop: 60 epochs in batches of 32, on four fifths of the images. */
  private static Task<?> digits(Inputs inputs, Consumer<Runnable> step) throws IOException {
    int count = 1438;
    INDArray table = Dialect.readCsv(Path.of("digits.csv")).castTo(DataType.FLOAT);
    INDArray pixels =
        table.get(NDArrayIndex.interval(0, count), NDArrayIndex.interval(0, 64)).div(16);
    INDArray targets = Nd4j.zeros(DataType.FLOAT, count, 10);
    for (int row = 0; row < count; row++) {
      targets.putScalar(row, table.getInt(row, 64), 1.0);
    }
    INDArray w1 = inputs.array(Operand.floats(1, 64, 128));
    INDArray w2 = inputs.array(Operand.floats(2, 128, 10));
    return Task.onHeap(
        () -> {
          DigitNetwork network =
              new DigitNetwork(
                  w1.div(8),
                  Nd4j.zeros(DataType.FLOAT, 128),
                  w2.div(8),
                  Nd4j.zeros(DataType.FLOAT, 10));
          for (int epoch = 0; epoch < 60; epoch++) {
            for (int start = 0; start < count; start += 32) {
              int from = start;
              int to = Math.min(start + 32, count);
              step.accept(() -> network.step(rows(pixels, from, to), rows(targets, from, to), 0.3));
            }
          }
          return network.w2();
        },
        Inputs::digest);
  }

  private static INDArray rows(INDArray matrix, int from, int to) {
    return matrix.get(NDArrayIndex.interval(from, to), NDArrayIndex.all());
  }

  private static Task<?> encoder(
      Spec spec, INDArray tokens, Inputs inputs, Consumer<Runnable> step) {
    AtomicInteger seed = new AtomicInteger(1);
    EncoderLayer layer =
        new EncoderLayer(
            tokens.columns(),
            spec.option("heads", 12),
            spec.option("hidden", 1536),
            // The layer scales its weights in place, and idioms share their inputs.
            shape ->
                inputs.owned(inputs.array(Operand.floats(seed.incrementAndGet(), shape)).dup()));
    INDArray output = inputs.owned(tokens.like());
    return Task.onHeap(
        () -> {
          step.accept(() -> output.assign(layer.forward(tokens)));
          return output;
        },
        Inputs::digest);
  }

  private static Task<?> kMeans(Spec spec, INDArray points, Consumer<Runnable> step) {
    int clusters = spec.option("clusters", 16);
    int iterations = spec.option("iterations", 10);
    return Task.onHeap(
        () -> {
          KMeans means = new KMeans(points, clusters);
          for (int i = 0; i < iterations; i++) {
            step.accept(means::step);
          }
          return means.centres();
        },
        Inputs::digest);
  }

  private static Task<?> search(INDArray vectors, INDArray queries, Consumer<Runnable> step) {
    CosineSearch index = new CosineSearch(vectors);
    return Task.onHeap(
        () -> {
          long[][] found = new long[queries.rows()][];
          for (int i = 0; i < found.length; i++) {
            int query = i;
            step.accept(() -> found[query] = index.nearest(queries.getRow(query), 10));
          }
          return found;
        },
        found ->
            Task.sample(
                Arrays.stream(found).flatMapToLong(Arrays::stream).asDoubleStream().toArray()));
  }

  private static Task<?> kalman(INDArray positions, Consumer<Runnable> step) {
    return Task.onHeap(
        () -> {
          KalmanFilter filter = new KalmanFilter(0.1, 0.01, 0.25);
          for (int i = 0; i < positions.rows(); i++) {
            int time = i;
            step.accept(() -> filter.step(positions.getRow(time)));
          }
          return filter.state();
        },
        Inputs::digest);
  }
}
