package io.tadpole.bench.arrays;

import io.tadpole.CsvOptions;
import io.tadpole.DataType;
import io.tadpole.Decompositions;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.SaveOptions;
import io.tadpole.Scope;
import io.tadpole.bench.worker.Operand;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.bench.worker.Topic;
import io.tadpole.complex.ComplexArray;
import io.tadpole.sparse.SparseArray;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tadpole's idiom, wherever it is not ND4J's. A decomposition's first array is the one that is
 * checked.
 */
final class Dialect {
  private Dialect() {}

  static String describe() {
    return "Tadpole on " + Nd4j.getEnvironment().instructionSet();
  }

  static void setThreads(int threads) {
    Nd4j.getEnvironment().setMaxThreads(threads);
  }

  @SuppressWarnings("try") // The scope acts by being open.
  static Consumer<Runnable> scopes() {
    return step -> {
      try (Scope scope = Nd4j.scope()) {
        step.run();
      }
    };
  }

  static INDArray fused(INDArray a, INDArray b, INDArray c) {
    return Expression.of(a).mul(b).add(c).tanh().eval();
  }

  static INDArray sorted(INDArray a) {
    return Nd4j.sorted(a, 0, true);
  }

  static INDArray solve(INDArray a, INDArray b) {
    return Nd4j.linalg().solve(a, b);
  }

  static INDArray cholesky(INDArray a) {
    return Nd4j.linalg().cholesky(a);
  }

  static INDArray[] qr(INDArray a) {
    var qr = Decompositions.qr(a);
    return new INDArray[] {qr.r(), qr.q()};
  }

  static INDArray[] svd(INDArray a) {
    var svd = Decompositions.svd(a);
    return new INDArray[] {svd.s(), svd.u(), svd.vt()};
  }

  static INDArray[] symmetricEigen(INDArray a) {
    var system = Decompositions.symmetricEigen(a);
    return new INDArray[] {system.values(), system.vectors()};
  }

  static void save(INDArray a, Path file, boolean durable) {
    Nd4j.save(a, file, SaveOptions.defaults().withSync(durable));
  }

  static INDArray readCsv(Path file) {
    return Nd4j.readCsv(file, CsvOptions.defaults().withDataType(DataType.DOUBLE));
  }

  /** Work that ND4J does not offer. */
  static Task<?> extra(Spec spec, Inputs inputs) throws Exception {
    if (spec.kind().startsWith("np.")) {
      return NpRows.prepare(spec, inputs);
    }
    if (spec.kind().contains(".")) {
      return Topic.of(spec).prepare(spec);
    }
    INDArray first = inputs.array(spec.operand(0));
    if (spec.kind().equals("exchange")) {
      return Exchange.prepare(spec, first);
    }
    if (spec.kind().equals("copyTo")) {
      float[] target = new float[(int) first.length()];
      return Task.onHeap(
          () -> {
            first.copyTo(target);
            return target;
          },
          Task::sample);
    }
    if (spec.kind().equals("copyFrom")) {
      float[] source = first.toFloatArray();
      first.assign(0);
      return Task.onHeap(() -> first.copyFrom(source), Inputs::digest);
    }
    INDArray second = inputs.array(spec.operand(1));
    if (spec.kind().equals("fft")) {
      ComplexArray signal = ComplexArray.of(first, second);
      return new Task<>(
          signal::fft,
          ComplexArray::close,
          spectrum -> Inputs.digest(spectrum.real().add(spectrum.imag())));
    }
    // The first operand has each row's entries; each falls in its own band of columns.
    int rows = first.rows();
    int entries = first.columns();
    int band = rows / entries;
    Operand places = Operand.floats(3, 1);
    long[] columns =
        IntStream.range(0, rows * entries)
            .mapToLong(i -> (long) (i % entries) * band + places.hash(i) % band)
            .toArray();
    long[] starts = LongStream.rangeClosed(0, rows).map(row -> row * entries).toArray();
    SparseArray matrix =
        SparseArray.csr(first.toDoubleArray(), columns, starts, new long[] {rows, rows});
    return ArrayRows.closing(() -> matrix.mmul(second));
  }
}
