package io.tadpole.bench.ejml;

import io.tadpole.bench.worker.Library;
import io.tadpole.bench.worker.Operand;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.ejml.EjmlVersion;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.CommonOps_FDRM;
import org.ejml.dense.row.CommonOps_MT_DDRM;
import org.ejml.dense.row.CommonOps_MT_FDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_MT_DDRM;
import pabeles.concurrency.ConcurrencyOps;

/** The rows for EJML, through its procedural interface, which is its fastest. */
public final class EjmlRows implements Library {
  /** The side from which EJML's threaded forms pay. */
  private static final int THREADED_SIDE = 128;

  private volatile boolean threaded;

  @Override
  public String describe() {
    return "EJML " + EjmlVersion.VERSION;
  }

  @Override
  public void setThreads(int threads) {
    threaded = threads > 1;
    ConcurrencyOps.setMaxThreads(threads);
  }

  @Override
  public Task<?> prepare(Spec spec) {
    return spec.operand(0).type().equals("f32") ? ofFloats(spec) : ofDoubles(spec);
  }

  private Task<?> ofFloats(Spec spec) {
    FMatrixRMaj a = floats(spec.operand(0));
    return switch (spec.kind()) {
      case "add" -> {
        FMatrixRMaj b = floats(spec.operand(1));
        yield floatResult(() -> CommonOps_FDRM.add(a, b, null));
      }
      case "mmul" -> {
        FMatrixRMaj b = floats(spec.operand(1));
        yield floatResult(
            () ->
                threaded && a.numRows >= THREADED_SIDE
                    ? CommonOps_MT_FDRM.mult(a, b, null)
                    : CommonOps_FDRM.mult(a, b, null));
      }
      case "sum" -> Task.number(() -> CommonOps_FDRM.elementSum(a));
      case "getRow" -> floatResult(() -> CommonOps_FDRM.extractRow(a, 2, null));
      case "transpose" ->
          floatResult(
              () ->
                  threaded
                      ? CommonOps_MT_FDRM.transpose(a, null)
                      : CommonOps_FDRM.transpose(a, null));
      default -> throw spec.unknown();
    };
  }

  private Task<?> ofDoubles(Spec spec) {
    DMatrixRMaj a = doubles(spec.operand(0));
    int side = a.numRows;
    return switch (spec.kind()) {
      case "mmul" -> {
        DMatrixRMaj b = doubles(spec.operand(1));
        yield doubleResult(
            () -> threaded ? CommonOps_MT_DDRM.mult(a, b, null) : CommonOps_DDRM.mult(a, b, null));
      }
      case "solve" -> {
        DMatrixRMaj b = doubles(spec.operand(1));
        yield doubleResult(
            () -> {
              DMatrixRMaj x = b.createLike();
              CommonOps_DDRM.solve(a, b, x);
              return x;
            });
      }
      case "cholesky" ->
          doubleResult(
              () -> {
                var cholesky =
                    threaded
                        ? DecompositionFactory_MT_DDRM.chol(side, true)
                        : DecompositionFactory_DDRM.chol(side, true);
                cholesky.decompose(a.copy());
                return cholesky.getT(null);
              });
      case "qr" ->
          Task.onHeap(
              () -> {
                var qr =
                    threaded
                        ? DecompositionFactory_MT_DDRM.qr(side, side)
                        : DecompositionFactory_DDRM.qr(side, side);
                qr.decompose(a.copy());
                return new DMatrixRMaj[] {qr.getR(null, true), qr.getQ(null, true)};
              },
              parts -> Task.sample(Arrays.stream(parts[0].data).map(Math::abs).toArray()));
      case "svd" ->
          Task.onHeap(
              () -> {
                var svd =
                    threaded
                        ? DecompositionFactory_MT_DDRM.svd(side, side, true, true, true)
                        : DecompositionFactory_DDRM.svd(side, side, true, true, true);
                svd.decompose(a.copy());
                return svd.getSingularValues();
              },
              values ->
                  Task.sample(
                      Arrays.stream(values)
                          .map(value -> -value)
                          .sorted()
                          .map(Math::abs)
                          .toArray()));
      case "eigen" ->
          Task.onHeap(
              () -> {
                var system =
                    threaded
                        ? DecompositionFactory_MT_DDRM.eig(side, true, true)
                        : DecompositionFactory_DDRM.eig(side, true, true);
                system.decompose(a.copy());
                return system;
              },
              system ->
                  Task.sample(
                      IntStream.range(0, side)
                          .mapToDouble(i -> system.getEigenvalue(i).real)
                          .sorted()
                          .toArray()));
      default -> throw spec.unknown();
    };
  }

  private static FMatrixRMaj floats(Operand matrix) {
    return FMatrixRMaj.wrap(matrix.size(0), matrix.size(1), matrix.toFloats());
  }

  private static DMatrixRMaj doubles(Operand matrix) {
    return DMatrixRMaj.wrap(matrix.size(0), matrix.size(1), matrix.toDoubles());
  }

  private static Task<?> floatResult(Callable<FMatrixRMaj> compute) {
    return Task.onHeap(compute, result -> Task.sample(result.data));
  }

  private static Task<?> doubleResult(Callable<DMatrixRMaj> compute) {
    return Task.onHeap(compute, result -> Task.sample(result.data));
  }
}
