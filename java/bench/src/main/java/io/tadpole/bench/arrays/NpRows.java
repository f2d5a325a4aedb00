package io.tadpole.bench.arrays;

import static io.tadpole.bench.arrays.ArrayRows.closing;

import io.tadpole.INDArray;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.complex.ComplexArray;
import io.tadpole.numpy.Np;
import java.util.concurrent.Callable;

/** The rows for {@link Np}, each beside the same call in NumPy. */
final class NpRows {
  private NpRows() {}

  static Task<?> prepare(Spec spec, Inputs inputs) {
    INDArray a = inputs.array(spec.operand(0));
    return switch (spec.kind()) {
      case "np.unique" -> closing(() -> Np.unique(a));
      case "np.histogram" -> closing(() -> Np.histogram(a, 100).hist());
      case "np.quantile" -> closing(() -> Np.quantile(a, 0.9));
      case "np.nanmean" -> {
        INDArray gaps = inputs.owned(Np.where(Np.greater(a, 0.8), Np.nan, a));
        int axis = spec.option("axis", 0);
        yield closing(() -> Np.nanmean(gaps, axis));
      }
      case "np.rfft" -> spectrum(() -> Np.fft.rfft(a));
      case "np.fft2" -> spectrum(() -> Np.fft.fft2(a));
      default -> ofTwo(spec, inputs, a, inputs.array(spec.operand(1)));
    };
  }

  private static Task<?> ofTwo(Spec spec, Inputs inputs, INDArray a, INDArray b) {
    return switch (spec.kind()) {
      case "np.convolve" -> closing(() -> Np.convolve(a, b));
      case "np.searchsorted" -> {
        INDArray sorted = inputs.owned(Np.sort(a));
        yield closing(() -> Np.searchsorted(sorted, b));
      }
      case "np.takeAlongAxis" -> {
        INDArray indices = inputs.owned(Np.argsort(b, 1));
        yield closing(() -> Np.takeAlongAxis(a, indices, 1));
      }
      case "np.maskedWrite" -> {
        INDArray mask = inputs.owned(Np.greater(b, 0));
        Callable<INDArray> write =
            () -> {
              Np.set(a, mask, 0);
              return a;
            };
        yield Task.onHeap(write, Inputs::digest);
      }
      default -> throw spec.unknown();
    };
  }

  private static Task<ComplexArray> spectrum(Callable<ComplexArray> compute) {
    return new Task<>(compute, ComplexArray::close, z -> Inputs.digest(z.real().add(z.imag())));
  }
}
