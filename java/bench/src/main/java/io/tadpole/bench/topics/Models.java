package io.tadpole.bench.topics;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.bench.worker.Skipped;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.bench.worker.Topic;
import io.tadpole.examples.models.HubModel;
import io.tadpole.examples.models.MiniLm;
import io.tadpole.examples.models.ModelFolder;
import io.tadpole.examples.models.ResNet;
import io.tadpole.examples.models.SmolLm;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** The examples' models on their real weights. Nothing is closed. */
public final class Models implements Topic {
  /** The tokens that a decoder has read before the one that is timed. */
  private static final int CONTEXT = 64;

  @Override
  public Task<?> prepare(Spec spec) {
    return Task.onHeap(work(spec), Topic::digest);
  }

  private static Callable<INDArray> work(Spec spec) {
    switch (spec.kind()) {
      case "models.resnet" -> {
        ResNet model = new ResNet(folder(ResNet.HUB));
        INDArray image = Topic.array(spec.operand(0));
        return () -> model.logits(image);
      }
      case "models.minilm" -> {
        MiniLm model = new MiniLm(folder(MiniLm.HUB));
        int batch = spec.option("batch", 1);
        INDArray ids =
            Nd4j.createFromArray(ids(batch * spec.option("tokens", 1))).reshape(batch, -1);
        return () -> model.embed(ids, null);
      }
      case "models.smollm" -> {
        SmolLm.Precision precision =
            SmolLm.Precision.valueOf(spec.words().get(1).toUpperCase(Locale.ROOT));
        SmolLm.Sequence sequence = new SmolLm(folder(SmolLm.HUB), precision).start();
        int[] ids = ids(CONTEXT + 1);
        sequence.append(Arrays.copyOf(ids, CONTEXT));
        return () -> {
          sequence.truncate(CONTEXT);
          return sequence.append(ids[CONTEXT]);
        };
      }
      default -> throw spec.unknown();
    }
  }

  private static ModelFolder folder(HubModel model) {
    return model
        .cached()
        .orElseThrow(
            () -> new Skipped(model.name() + " is not here: run scripts/fetch-models all"));
  }

  private static int[] ids(int count) {
    return IntStream.range(0, count).map(i -> 1000 + i * 7919 % 20_000).toArray();
  }
}
