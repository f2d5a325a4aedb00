package io.tadpole.bench.nd4j;

import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.factory.ops.NDLinalg;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * ND4J's best idiom, wherever it is not Tadpole's: LAPACK for decompositions, and in-place chains.
 */
final class Dialect {
  private Dialect() {}

  static String describe() {
    return "ND4J "
        + System.getProperty("nd4j.version")
        + ", native back end for "
        + System.getProperty("nd4j.platform")
        + " with "
        + Nd4j.factory().blas().getBlasVendor();
  }

  static void setThreads(int threads) {
    Nd4j.getEnvironment().setMaxThreads(threads);
    Nd4j.getEnvironment().setMaxMasterThreads(threads);
    Nd4j.factory().blas().setMaxThreads(threads);
  }

  @SuppressWarnings("try") // The scope acts by being open.
  static Consumer<Runnable> scopes() {
    return step -> {
      try (Scope scope = new Scope()) {
        step.run();
      }
    };
  }

  static INDArray fused(INDArray a, INDArray b, INDArray c) {
    return Transforms.tanh(a.mul(b).addi(c), false);
  }

  /** The native op, because {@code nn().topK} gives one element whatever the count. */
  static INDArray[] topK(INDArray a, int count) {
    return Nd4j.exec(
        DynamicCustomOp.builder("top_k")
            .addInputs(a)
            .addIntegerArguments(count)
            .addBooleanArguments(true)
            .build());
  }

  /** The native op, because {@code nn().layerNorm} fails with a bias. */
  static INDArray layerNorm(
      INDArray x, INDArray gain, INDArray bias, boolean channelsFirst, int axis) {
    return Nd4j.exec(
        DynamicCustomOp.builder("layer_norm")
            .addInputs(x, gain, bias)
            .addIntegerArguments(axis)
            .addBooleanArguments(channelsFirst)
            .build())[0];
  }

  static INDArray sorted(INDArray a) {
    return Nd4j.sort(a.dup(), true);
  }

  static INDArray solve(INDArray a, INDArray b) {
    return new NDLinalg().solve(a, b);
  }

  static INDArray cholesky(INDArray a) {
    INDArray lower = a.dup('f');
    Nd4j.getBlasWrapper().lapack().potrf(lower, true);
    return lower;
  }

  static INDArray[] qr(INDArray a) {
    INDArray q = a.dup('f');
    INDArray r = square(a);
    Nd4j.getBlasWrapper().lapack().geqrf(q, r);
    return new INDArray[] {r, q};
  }

  static INDArray[] svd(INDArray a) {
    INDArray[] parts = {Nd4j.create(a.dataType(), a.rows()), square(a), square(a), a.dup('f')};
    Nd4j.getBlasWrapper().lapack().gesvd(parts[3], parts[0], parts[1], parts[2]);
    return parts;
  }

  static INDArray[] symmetricEigen(INDArray a) {
    INDArray[] parts = {Nd4j.create(a.dataType(), a.rows()), a.dup('f')};
    Nd4j.getBlasWrapper().lapack().syev('V', 'L', parts[1], parts[0]);
    return parts;
  }

  private static INDArray square(INDArray like) {
    return Nd4j.create(like.dataType(), like.shape(), 'f');
  }

  static void save(INDArray a, Path file, boolean durable) throws IOException {
    Nd4j.writeAsNumpy(a, file.toFile());
    if (durable) {
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
        channel.force(false);
      }
    }
  }

  static INDArray readCsv(Path file) throws IOException {
    return Nd4j.readNumpy(DataType.DOUBLE, file.toString(), ",");
  }

  @SuppressWarnings("DoNotCallSuggester") // ArrayRows calls it for both libraries.
  static Task<?> extra(Spec spec, Inputs inputs) {
    throw spec.unknown();
  }
}
