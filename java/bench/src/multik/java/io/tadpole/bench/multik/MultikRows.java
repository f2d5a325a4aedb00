package io.tadpole.bench.multik;

import io.tadpole.bench.worker.Library;
import io.tadpole.bench.worker.Operand;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import java.util.concurrent.Callable;
import org.jetbrains.kotlinx.multik.api.ConstructorsKt;
import org.jetbrains.kotlinx.multik.api.Multik;
import org.jetbrains.kotlinx.multik.ndarray.data.D2;
import org.jetbrains.kotlinx.multik.ndarray.data.NDArray;
import org.jetbrains.kotlinx.multik.ndarray.operations._ArithmeticNDArrayKt;

/** The rows for Multik's default engine, through the functions that its Kotlin operators call. */
public final class MultikRows implements Library {
  private static final Multik MK = Multik.INSTANCE;

  @Override
  public String describe() {
    return "Multik " + System.getProperty("multik.version") + " (its thread count cannot be set)";
  }

  @Override
  public void setThreads(int threads) {}

  @Override
  public Task<?> prepare(Spec spec) {
    NDArray<Float, D2> a = matrix(spec.operand(0));
    var math = MK.getMath();
    var algebra = MK.getLinalg().getLinAlgEx();
    return switch (spec.kind()) {
      case "add" -> {
        NDArray<Float, D2> b = matrix(spec.operand(1));
        yield result(() -> _ArithmeticNDArrayKt.<Float, D2>plus(a, b));
      }
      case "mmul" -> {
        NDArray<Float, D2> b = matrix(spec.operand(1));
        yield result(() -> algebra.dotMM(a, b));
      }
      case "sum" -> Task.number(() -> math.sum(a));
      case "exp" -> result(() -> math.getMathEx().expF(a));
      case "log" -> result(() -> math.getMathEx().logF(a));
      default -> throw spec.unknown();
    };
  }

  private static NDArray<Float, D2> matrix(Operand operand) {
    float[] values = operand.toFloats();
    return ConstructorsKt.ndarray(MK, values, operand.size(0), values.length / operand.size(0));
  }

  private static Task<?> result(Callable<NDArray<Float, D2>> compute) {
    return Task.onHeap(compute, result -> Task.sample(result.getData().getFloatArray()));
  }
}
