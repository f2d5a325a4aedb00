package io.tadpole.bench.topics;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.bench.worker.Topic;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.WeightsFormat;
import java.util.concurrent.Callable;

/** Narrow products and single layers. Nothing is closed. */
public final class Layers implements Topic {
  /** Makes the topic. */
  public Layers() {}

  @Override
  public Task<?> prepare(Spec spec) {
    return Task.onHeap(
        work(spec, Topic.array(spec.operand(0)), Topic.array(spec.operand(1))), Topic::digest);
  }

  private static Callable<INDArray> work(Spec spec, INDArray a, INDArray b) {
    return switch (spec.kind()) {
      case "layers.search" ->
          a.dataType() == DataType.BYTE ? () -> Nd4j.matmulAs(DataType.INT, a, b) : () -> a.mmul(b);
      case "layers.attention" -> {
        INDArray values = Topic.array(spec.operand(2));
        yield () -> Nd4j.nn().scaledDotProductAttention(a, b, values, null, true);
      }
      case "layers.conv2d" -> {
        Conv2DConfig config =
            Conv2DConfig.builder()
                .pH(1)
                .pW(1)
                .dataFormat("NHWC")
                .weightsFormat(WeightsFormat.OIYX)
                .build();
        yield () -> Nd4j.cnn().conv2d(a, b, config);
      }
      default -> throw spec.unknown();
    };
  }
}
