package io.tadpole.bench.arrays;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;
import io.tadpole.bench.worker.Library;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;

/**
 * The rows for Tadpole. The build compiles this package for ND4J too, with other imports, except
 * for {@link Dialect}, where each library has its own best idiom.
 */
public final class ArrayRows implements Library {
  private final Inputs inputs = new Inputs();

  @Override
  public String describe() {
    return Dialect.describe();
  }

  @Override
  public void setThreads(int threads) {
    Dialect.setThreads(threads);
  }

  @Override
  public void clear() {
    inputs.close();
  }

  @Override
  public Task<?> prepare(Spec spec) throws Exception {
    if (spec.kind().contains(".")) {
      return Dialect.extra(spec, inputs);
    }
    return switch (spec.kind()) {
      case "digits", "encoder", "kmeans", "search", "kalman" -> Programs.prepare(spec, inputs);
      default -> spec.has("scoped") ? inScope(oneCall(spec)) : oneCall(spec);
    };
  }

  private record Scoped<R>(Scope scope, R result) {}

  /** Returns a task whose result is freed by the end of a scope, which for ND4J is a workspace. */
  private static <R> Task<Scoped<R>> inScope(Task<R> task) {
    return new Task<>(
        () -> {
          Scope scope = Nd4j.scope();
          try {
            return new Scoped<>(scope, task.compute().call());
          } catch (Exception failure) {
            scope.close();
            throw failure;
          }
        },
        scoped -> scoped.scope().close(),
        scoped -> task.digest().apply(scoped.result()));
  }

  private Task<?> oneCall(Spec spec) throws Exception {
    return switch (spec.kind()) {
      case "sparse", "fft", "copyTo", "copyFrom", "exchange" -> Dialect.extra(spec, inputs);
      case "add", "addRow", "mmul", "matmul", "solve", "fused" -> ofSeveral(spec);
      case "load", "save", "csv" -> ofFile(spec, inputs.array(spec.operand(0)));
      case "randn" -> {
        long length = spec.operand(0).size(0);
        yield new Task<>(
            () -> Nd4j.randn(DataType.FLOAT, length),
            Inputs::release,
            drawn ->
                Task.sample(drawn.meanNumber().doubleValue(), drawn.stdNumber().doubleValue()));
      }
      default -> ofOne(spec, inputs.array(spec.operand(0)));
    };
  }

  /** Returns a task whose result is closed at once. */
  static Task<INDArray> closing(Callable<INDArray> compute) {
    return new Task<>(compute, Inputs::release, Inputs::digest);
  }

  private static Task<?> ofOne(Spec spec, INDArray a) {
    int axis = spec.option("axis", -1);
    return switch (spec.kind()) {
      case "sum" -> axis < 0 ? Task.number(a::sumNumber) : closing(() -> a.sum(axis));
      case "max" -> closing(() -> a.max(axis));
      case "argMax" -> closing(() -> a.argMax(axis));
      case "std" -> closing(() -> a.std(axis));
      case "getRow" -> Task.onHeap(() -> a.getRow(2), Inputs::digest);
      case "getDouble" -> Task.number(() -> read(a));
      case "putScalar" -> Task.onHeap(() -> write(a), Inputs::digest);
      case "exp" -> closing(() -> Transforms.exp(a));
      case "log" -> closing(() -> Transforms.log(a));
      case "tanh" -> closing(() -> Transforms.tanh(a));
      case "sigmoid" -> closing(() -> Transforms.sigmoid(a));
      case "softmax" -> closing(() -> Transforms.softmax(a));
      case "toFloat" -> closing(() -> a.castTo(DataType.FLOAT));
      case "transpose" -> closing(() -> a.transpose().dup('c'));
      case "nhwc" -> closing(() -> a.permute(0, 2, 3, 1).dup('c'));
      case "sort" -> closing(() -> Dialect.sorted(a));
      case "cholesky" -> closing(() -> Dialect.cholesky(a));
      // Signs of vectors differ between libraries, so the digests leave them out.
      case "qr" -> factors(() -> Dialect.qr(a));
      case "svd" -> factors(() -> Dialect.svd(a));
      case "eigen" -> factors(() -> Dialect.symmetricEigen(a));
      default -> throw spec.unknown();
    };
  }

  private static Task<INDArray[]> factors(Callable<INDArray[]> compute) {
    return new Task<>(compute, Inputs::release, parts -> Inputs.digest(Transforms.abs(parts[0])));
  }

  private Task<?> ofSeveral(Spec spec) {
    INDArray a = inputs.array(spec.operand(0));
    INDArray b = inputs.array(spec.operand(1));
    return switch (spec.kind()) {
      case "add" -> closing(() -> a.add(b));
      case "addRow" -> closing(() -> a.addRowVector(b));
      case "mmul" -> closing(() -> a.mmul(b));
      case "matmul" -> closing(() -> Nd4j.matmul(a, b));
      case "solve" -> closing(() -> Dialect.solve(a, b));
      case "fused" -> {
        INDArray c = inputs.array(spec.operand(2));
        yield closing(() -> Dialect.fused(a, b, c));
      }
      default -> throw spec.unknown();
    };
  }

  /** Tadpole prepares first, and leaves the files that the others read too. */
  private static Task<?> ofFile(Spec spec, INDArray a) throws IOException {
    Path file = Path.of(spec.kind().equals("csv") ? "table.csv" : "array.npy");
    if (spec.kind().equals("save")) {
      boolean durable = spec.has("durable");
      Callable<Path> save =
          () -> {
            Files.deleteIfExists(file);
            Dialect.save(a, file, durable);
            return file;
          };
      return Task.onHeap(save, ArrayRows::digestOfFile);
    }
    if (!Files.exists(file)) {
      Dialect.save(a, file, true);
    }
    return spec.kind().equals("csv")
        ? closing(() -> Dialect.readCsv(file))
        : closing(() -> Nd4j.createFromNpyFile(file.toFile()));
  }

  private static double[] digestOfFile(Path file) {
    try (INDArray saved = Nd4j.createFromNpyFile(file.toFile())) {
      return Inputs.digest(saved);
    }
  }

  private static double read(INDArray a) {
    int rows = a.rows();
    int columns = a.columns();
    double sum = 0;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        sum += a.getDouble(i, j);
      }
    }
    return sum;
  }

  private static INDArray write(INDArray a) {
    int rows = a.rows();
    int columns = a.columns();
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        a.putScalar(i, j, (double) (i - j));
      }
    }
    return a;
  }
}
